import { expect } from "@playwright/test";
import { expectAccessible } from "poshak/qa/checks";
import { PHONE } from "poshak/qa/config";
import { AdminPage, addLogin } from "poshak/qa/pages/admin";
import { test } from "poshak/qa/test";

test.use({ ownShop: { empty: true }, viewport: PHONE });

test("the checklist leads to each step, and follows it", { tag: "@mf-admin" }, async ({
  page,
  shop,
  errors,
}) => {
  errors.allow(/status of 401/);
  const admin = new AdminPage(page);
  const checklist = admin.panel("Get ready to open");
  await admin.signIn(await addLogin(shop));
  await expect(checklist).toContainText("0 of 9 steps done");
  await expectAccessible(page);

  const choices = {
    Delivery: "Keep these charges",
    Policies: "Accept these policies",
    Payment: "Open with cash alone",
  };
  for (const [step, choice] of Object.entries(choices)) {
    await checklist.getByRole("link", { name: `To do: ${step}` }).click();
    await admin.button(choice).click();
    await expect(page.getByText("This step is done.")).toBeVisible();
    await page.getByRole("main").getByRole("link", { name: "Dashboard" }).click();
    await expect(checklist.getByRole("link", { name: `Done: ${step}` })).toBeVisible();
  }

  await checklist.getByRole("link", { name: "No backup has been made." }).click();
  await expect(page.getByRole("blockquote")).toContainText("poshak backup");
  await expectAccessible(page);
});
