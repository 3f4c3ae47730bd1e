import { expect, type Locator, type Page } from "@playwright/test";

/** The order confirmation and tracking pages, in English. */
export class OrdersPage {
  readonly main: Locator;
  readonly field: Locator;
  readonly trackButton: Locator;
  readonly steps: Locator;
  readonly currentStep: Locator;
  readonly pastOrders: Locator;

  constructor(readonly page: Page) {
    this.main = page.getByRole("main");
    this.field = this.main.getByRole("textbox", { name: "Enter your Tracking ID" });
    this.trackButton = this.main.getByRole("button", { name: "Track", exact: true });
    this.steps = this.main.getByRole("list", { name: "Order progress" }).getByRole("listitem");
    this.currentStep = this.main.locator("[aria-current=step]");
    this.pastOrders = this.main.getByRole("region", { name: "Your recent orders" });
  }

  /** The value beside a label, such as "Courier". */
  fact(label: string): Locator {
    return this.main.locator("dt", { hasText: new RegExp(`^${label}$`) }).locator("+ dd");
  }

  /** Waits for the confirmation, and gives the tracking id that it shows. */
  async confirmedId(): Promise<string> {
    await expect(
      this.main.getByRole("heading", { name: "Order Placed Successfully!" }),
    ).toBeVisible();
    return this.fact("Tracking ID").innerText();
  }

  async track(trackingId: string): Promise<void> {
    await this.field.fill(trackingId);
    await this.trackButton.click();
  }
}
