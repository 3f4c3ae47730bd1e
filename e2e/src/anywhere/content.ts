import { expect } from "@playwright/test";
import { untilLive } from "../checks";
import { BUYER } from "../pages/cart-checkout";
import { crossing } from "./kit/crossing";
import { test } from "./kit/test";

const TYPED = { name: BUYER.name, email: BUYER.email, message: "This is a test." };

export function content(): void {
  test(
    "each page that the footer links to opens",
    crossing("home", "listing", "tracking", "policy"),
    async ({ page, shopper, deployment }) => {
      await shopper.visit("/");
      const paths = await shopper.frame.footer
        .locator("a[href^='/']")
        .evaluateAll((links) => links.map((link) => link.getAttribute("href") ?? ""));
      expect(paths).toContain("/privacy-policy");
      for (const path of paths.filter((one) => !/^\/bn\b/.test(one))) {
        await shopper.frame.footer.locator(shopper.linkTo({ path })).first().click();
        await expect(page).toHaveURL(deployment.addressOf(path));
        await untilLive(page);
        await expect(shopper.catalog.title).not.toHaveText(/Page Not Found|Something went wrong/);
      }
    },
  );

  test("a message is checked, and then sent", crossing("contact"), async ({ shopper }) => {
    const { content: form } = shopper;
    await shopper.visit("/contact-us");
    await form.send({ ...TYPED, email: "shopper@mail" });
    await expect(form.field("Email")).toHaveAccessibleDescription("Invalid email address");
    await form.send(TYPED);
    await expect(shopper.frame.toast("Your message has been sent!")).toBeVisible();
    await expect(form.field("Message")).toHaveValue("");
  });

  test(
    "a request for help keeps its text until the shop has it",
    crossing("help"),
    async ({ shopper, faults }) => {
      const { content: form, frame } = shopper;
      await shopper.visit("/help");
      const mend = await faults.failCall("AddContact", "refused");
      await form.send(TYPED);
      await expect(frame.toast("Something went wrong!")).toBeVisible();
      await expect(form.field("Message")).toHaveValue(TYPED.message);
      await mend();
      await form.submitButton.click();
      await expect(frame.toast("Your help request has been submitted!")).toBeVisible();
    },
  );

  test("the newsletter takes an address", crossing("home"), async ({ page, shopper }) => {
    await shopper.visit("/");
    await shopper.frame.subscribe(BUYER.email);
    await page
      .getByRole("dialog", { name: "NEWSLETTER" })
      .getByRole("button", { name: "Thank you!" })
      .click();
    await expect(shopper.frame.newsletterField).toHaveValue("");
  });

  test(
    "the back office shows a stranger nothing but its door",
    crossing("admin"),
    async ({ page, backend, errors }) => {
      await backend.needExtras("the back office");
      errors.allow(/status of 401.*\/api\/v1\/admin\//);
      await page.goto("/admin/orders");
      await expect(page).toHaveURL(/\/admin\/(sign-in|setup)/);
      await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
    },
  );
}
