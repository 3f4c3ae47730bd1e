import { expect } from "@playwright/test";
import { expectAccessible, visit } from "../../src/checks";
import { PHONE } from "../../src/config";
import { AdminPage, addLogin } from "../../src/pages/admin";
import { ContentPage } from "../../src/pages/content";
import { FramePage } from "../../src/pages/frame";
import { test } from "../../src/test";

test.use({ ownShop: { empty: true }, viewport: PHONE });

test("with no mail server, a message reaches the inbox and its mail is kept", {
  tag: ["@mf-content", "@mf-admin"],
}, async ({ page, shop, errors }) => {
  // The trace recorder tries to run in the mail's frame, which allows no script.
  errors.allow(/status of 401/, /Blocked script execution in 'about:srcdoc'/);
  const admin = new AdminPage(page);
  const name = "<b>Asker</b>";
  const message = "Do you have the <i>blue</i> panjabi in XL?\nআগামী সপ্তাহে লাগবে।";
  expect(shop.output).toContain("No e-mail is sent until SMTP_URL is set");

  await visit(page, "/contact-us");
  await new ContentPage(page).send({ name, email: "asker@mail.example", message });
  await expect(new FramePage(page).toast("sent")).toBeVisible();

  await admin.signIn(await addLogin(shop));
  await expect(page.getByRole("main")).toContainText("No e-mail is sent");
  await admin.goTo("Inbox");
  const card = admin.panel(name);
  await expect(card).toContainText(message);
  await expect(card.getByRole("link", { name: "Reply" })).toHaveAttribute(
    "href",
    /^mailto:asker@mail\.example\?subject=/,
  );
  await expectAccessible(page);
  await admin.button("Mark done").click();
  await expect(page.getByText("Nobody is waiting for an answer.")).toBeVisible();
  await page.getByRole("link", { name: "Done" }).click();
  await expect(card).toContainText("Marked done by owner@shop.example");

  await admin.goTo("Mail");
  await expect(admin.row(name)).toContainText("Kept");
  await admin.row(name).getByRole("link").click();
  await expect(page.frameLocator("iframe").locator("body")).toContainText("<i>blue</i>");
  await page.getByRole("link", { name: "Plain text" }).click();
  await expect(page.getByRole("main")).toContainText("> Do you have the <i>blue</i>");
  await expectAccessible(page);
});
