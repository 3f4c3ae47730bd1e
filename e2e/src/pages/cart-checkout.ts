import { expect, type Locator, type Page } from "@playwright/test";

export interface Buyer {
  name: string;
  email: string;
  phone: string;
  city: string;
  address: string;
}

export const BUYER: Buyer = {
  name: "Test Shopper",
  email: "shopper@mail.example",
  phone: "01712345678",
  city: "Dhaka",
  address: "House 12, Road 5, Dhanmondi",
};

/** The cart, checkout and payment pages, in English. */
export class CartCheckoutPage {
  readonly main: Locator;
  readonly terms: Locator;
  readonly placeButton: Locator;
  readonly payButton: Locator;

  constructor(readonly page: Page) {
    this.main = page.getByRole("main");
    this.terms = this.main.getByRole("checkbox", { name: "I Agree all terms & Conditions" });
    this.placeButton = this.button("Place to Order");
    this.payButton = this.main.getByRole("button", { name: /^Pay Tk / });
  }

  button(name: string): Locator {
    return this.main.getByRole("button", { name, exact: true });
  }

  link(name: string): Locator {
    return this.main.getByRole("link", { name, exact: true });
  }

  field(label: string): Locator {
    return this.main.getByLabel(label, { exact: true });
  }

  /** A line of the cart's table, with any notes about it. */
  line(text: string): Locator {
    return this.main.locator("tbody").filter({ hasText: text });
  }

  async press(
    line: string,
    button: "Increase quantity" | "Decrease quantity" | "Remove",
  ): Promise<void> {
    await this.line(line).getByRole("row").first().getByRole("button", { name: button }).click();
  }

  amount(label: "Sub Total" | "Delivery Charge" | "Discount" | "Total"): Locator {
    return this.main.locator("dt", { hasText: new RegExp(`^${label}$`) }).locator("+ dd");
  }

  method(name: "Cash on Delivery" | "SSLCommerz" | "Stripe"): Locator {
    return this.main.getByRole("radio", { name });
  }

  async goToCheckout(): Promise<void> {
    await this.link("Checkout").click();
    await expect(this.placeButton).toBeVisible();
  }

  /** Fills in the form and agrees to the terms. Buy Now has no box to tick for a cash order. */
  async fillIn(buyer: Buyer = BUYER): Promise<void> {
    await this.field("Full Name").fill(buyer.name);
    await this.field("Email").fill(buyer.email);
    await this.field("Phone No.").fill(buyer.phone);
    await this.field("Town/City").selectOption({ label: buyer.city });
    await this.field("Address Line 1").fill(buyer.address);
    if (!this.page.url().includes("/checkout/now")) await this.terms.check();
  }
}
