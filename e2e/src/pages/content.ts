import type { Locator, Page } from "@playwright/test";

export interface TypedMessage {
  name: string;
  email: string;
  message: string;
}

/** The content remote's pages and home slots, in English. */
export class ContentPage {
  readonly main: Locator;
  readonly title: Locator;
  readonly video: Locator;
  readonly whyUs: Locator;
  readonly submitButton: Locator;

  constructor(readonly page: Page) {
    this.main = page.getByRole("main");
    this.title = this.main.getByRole("heading", { level: 1 });
    this.video = this.main.locator("video");
    this.whyUs = this.main.getByRole("region", { name: "Why you Choose Us" });
    this.submitButton = this.main.getByRole("button", { name: /^(Send Message|Submit)$/ });
  }

  field(name: "Name" | "Email" | "Message"): Locator {
    return this.main.getByRole("textbox", { name, exact: true });
  }

  /** Fills in and sends the contact or the help form. */
  async send({ name, email, message }: TypedMessage): Promise<void> {
    await this.field("Name").fill(name);
    await this.field("Email").fill(email);
    await this.field("Message").fill(message);
    await this.submitButton.click();
  }
}
