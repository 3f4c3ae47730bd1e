import { expect } from "@playwright/test";
import { expectAccessible, visit } from "poshak/qa/checks";
import { FramePage } from "poshak/qa/pages/frame";
import { test } from "poshak/qa/test";

const SUBSCRIBE = "**/api/Subscription/AddSubscription";
const EMAIL = "reader@mail.example";
const NOTICE =
  "Check your e-mail and follow the steps to confirm your subscription. " +
  "We send that e-mail at most once a day. Thank you.";

test("subscribing checks the address, waits visibly, and ends in the notice", {
  tag: "@shell",
}, async ({ page }) => {
  const frame = new FramePage(page);
  await visit(page, "/about-us");
  await expect(frame.newsletterField).toHaveAttribute("type", "email");
  await frame.subscribe("");
  await expect(frame.newsletterField).toHaveAccessibleDescription("Email is required");
  await expect(frame.newsletterField).toBeFocused();
  await frame.subscribe("reader@mail");
  await expect(frame.newsletterField).toHaveAccessibleDescription("Invalid email address");

  const keys = [];
  page.on(
    "request",
    (call) => call.method() === "POST" && keys.push(call.headers()["idempotency-key"]),
  );
  await page.route(SUBSCRIBE, (route) => route.fulfill({ json: "nonsense" }), { times: 1 });
  await frame.subscribe(EMAIL);
  await expect(frame.toast("Something went wrong!")).toBeVisible();
  await page.reload();
  await expect(frame.newsletterField).toHaveValue(EMAIL);

  await page.route(SUBSCRIBE, async (route) => {
    expect(route.request().postDataJSON().stremail).toBe(EMAIL);
    await expect(frame.subscribeButton).toBeDisabled();
    await expect(frame.subscribeButton).toHaveAttribute("aria-busy", "true");
    await route.continue();
  });
  await frame.subscribeButton.click();
  const notice = page.getByRole("dialog", { name: "NEWSLETTER" });
  await expect(notice).toContainText(NOTICE);
  await expectAccessible(page);
  await notice.getByRole("button", { name: "Thank you!" }).click();
  await expect(notice).toBeHidden();
  await expect(frame.newsletterField).toHaveValue("");
  await expect(frame.subscribeButton).toBeFocused();

  // No second e-mail is queued today, and the words must neither claim one nor give that away.
  await frame.subscribe(EMAIL);
  await expect(notice).toContainText(NOTICE);
  expect(keys).toEqual([keys[0], keys[0], expect.not.stringContaining(keys[0])]);
});
