import { expect } from "@playwright/test";
import { expectAccessible, visit } from "poshak/qa/checks";
import { PHONE } from "poshak/qa/config";
import { ContentPage } from "poshak/qa/pages/content";
import { FramePage } from "poshak/qa/pages/frame";
import { test } from "poshak/qa/test";

const tag = ["@mf-content"];
const CONTACT = "**/api/Master/AddContact";
const typed = { name: "Reader", email: "reader@mail.example", message: "Is <b>XL</b> back?" };

const FORMS = [
  {
    path: "/contact-us",
    heading: "Send us a message",
    payload: { TYPE: "C", ...typed },
    refused: "Something went wrong!",
    sent: "Your message has been sent!",
  },
  {
    path: "/help",
    heading: "Tell us what you need help with",
    payload: { TYPE: "H", Name: typed.name, Email: typed.email, Message: typed.message },
    refused: "The desk is closed.",
    sent: "Your help request has been submitted!",
  },
];

test.use({ viewport: PHONE });

for (const { path, heading, payload, refused, sent } of FORMS) {
  test(`${path} checks each field, and keeps the text until the shop has it`, { tag }, async ({
    page,
    faults,
  }) => {
    const content = new ContentPage(page);
    const frame = new FramePage(page);
    await visit(page, path);
    await expect(page.getByRole("form", { name: heading })).toBeVisible();

    await content.send({ name: "  ", email: "", message: "" });
    for (const name of ["Name", "Email", "Message"] as const) {
      await expect(content.field(name)).toHaveAccessibleDescription(`${name} is required`);
    }
    await expect(content.field("Name")).toBeFocused();
    await expectAccessible(page);
    await content.send({ ...typed, email: "reader@mail", message: "x".repeat(5001) });
    await expect(content.field("Email")).toHaveAccessibleDescription("Invalid email address");
    await expect(content.field("Message")).toHaveAccessibleDescription(
      "Use at most 5000 characters",
    );

    const json = { Issuccess: false, Message: "The desk is closed." };
    await page.route(CONTACT, (route) => route.fulfill({ json }), { times: 1 });
    await content.send(typed);
    await expect(frame.toast(refused)).toBeVisible();

    const mend = await faults.failCall("AddContact", "refused");
    await Promise.all([page.waitForEvent("requestfailed"), content.submitButton.click()]);
    await expect(frame.toast("Something went wrong!").first()).toBeVisible();
    await mend();

    await frame.footer.getByRole("link", { name: "Men", exact: true }).click();
    await expect(page).toHaveURL("/men");
    await page.goBack();
    await expect(content.field("Message")).toHaveValue(typed.message);
    await page.reload();
    await expect(content.field("Message")).toHaveValue(typed.message);

    const [request] = await Promise.all([
      page.waitForRequest(CONTACT),
      content.submitButton.click(),
    ]);
    expect(request.postDataJSON()).toMatchObject(payload);
    await expect(frame.toast(sent)).toBeVisible();
    await expect(content.field("Message")).toHaveValue("");
  });
}

test("a message sent before the page is live arrives once, and never in the URL", { tag }, async ({
  page,
  faults,
}) => {
  const posts: unknown[] = [];
  page.on(
    "request",
    (request) => request.method() === "POST" && posts.push(request.postDataJSON()),
  );
  const release = await faults.delay("mf-content");
  await page.goto("/contact-us", { waitUntil: "commit" });
  await new ContentPage(page).send(typed);
  release();
  await expect(new FramePage(page).toast("Your message has been sent!")).toBeVisible();
  expect(posts).toMatchObject([typed]);
  await expect(page).toHaveURL("/contact-us");
});
