import { readFile } from "node:fs/promises";
import { expect, type Locator } from "@playwright/test";
import { ORDER_STATUSES } from "poshak/shared/contracts/order-states";
import { AdminPage } from "./admin";

/** The back office's order queue and an order's own page. */
export class AdminOrdersPage extends AdminPage {
  async search(text: string): Promise<void> {
    await this.field("Phone, name or tracking id").fill(text);
    await this.button("Search").click();
  }

  /** From the queue. */
  async open(number: string): Promise<void> {
    await this.page.getByRole("link", { name: `${number} ·` }).click();
    await expect(this.heading(`Order ${number}`)).toBeVisible();
  }

  async fill(values: Record<string, string>): Promise<void> {
    for (const [label, value] of Object.entries(values)) await this.field(label).fill(value);
  }

  /** A size among the item search's results, such as "Oxford Shirt (White, M)". */
  offer(item: string): Locator {
    return this.page.getByRole("button", { name: `Add ${item}` });
  }

  async expectStatus(status: string): Promise<void> {
    const anyStatus = new RegExp(`^(${ORDER_STATUSES.join("|")})$`);
    // The order's own badge comes before those of its parcels.
    await expect(this.page.getByRole("main").getByText(anyStatus).first()).toHaveText(status);
  }

  /** The figure beside a label such as "To collect". */
  amount(label: string, within: Locator = this.panel("Items")): Locator {
    return within.locator(`dt:text-is("${label}") + dd`);
  }

  async download(link: string): Promise<string> {
    const started = this.page.waitForEvent("download");
    await this.page.getByRole("link", { name: link }).click();
    return readFile(await (await started).path(), "utf8");
  }
}
