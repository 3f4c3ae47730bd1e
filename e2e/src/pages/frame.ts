import { expect, type Locator, type Page } from "@playwright/test";

/** The shell's header, slide-out panel, footer and toasts, in English. */
export class FramePage {
  readonly header: Locator;
  readonly footer: Locator;
  readonly menuButton: Locator;
  readonly bag: Locator;
  readonly miniCartButton: Locator;
  readonly miniCart: Locator;
  readonly panel: Locator;
  readonly newsletterField: Locator;
  readonly subscribeButton: Locator;

  constructor(readonly page: Page) {
    this.header = page.getByRole("banner");
    this.footer = page.getByRole("contentinfo");
    this.menuButton = this.header.getByRole("button", { name: "Menu", exact: true });
    this.bag = this.header.getByRole("link", { name: "Shopping bag" });
    this.miniCartButton = this.header.getByRole("button", { name: "Mini cart" });
    this.miniCart = this.header.getByRole("dialog", { name: "In your cart" });
    this.panel = page.getByRole("dialog", { name: "Menu" });
    this.newsletterField = this.footer.getByLabel("Your e-mail address");
    this.subscribeButton = this.footer.getByRole("button", { name: "Subscribe" });
  }

  async openPanel(): Promise<void> {
    await this.menuButton.click();
    await expect(this.panel).toBeVisible();
  }

  /** A menu or a category of the panel. */
  option(name: string): Locator {
    return this.panel.getByRole("button", { name, exact: true });
  }

  /** A product of the panel. */
  card(name: string): Locator {
    return this.panel.getByRole("listitem").filter({ hasText: name });
  }

  async subscribe(email: string): Promise<void> {
    await this.newsletterField.fill(email);
    await this.subscribeButton.click();
  }

  toast(text: string): Locator {
    return this.page.locator("[data-toast]").filter({ hasText: text });
  }
}
