import { expect } from "@playwright/test";
import { expectAccessible } from "poshak/qa/checks";
import { AdminPage, addLogin } from "poshak/qa/pages/admin";
import { test } from "poshak/qa/test";

test.use({ ownShop: {} });

test("an owner crops a new photo, and later makes it whole again", { tag: "@mf-admin" }, async ({
  page,
  shop,
  errors,
}) => {
  errors.allow(/status of 401/);
  const admin = new AdminPage(page);
  await admin.signIn(await addLogin(shop), "/admin/products?q=sh-201");
  await page.getByRole("link", { name: "Classic Oxford Shirt" }).click();
  const colour = admin.panel("Colour 1");
  const address = () => colour.getByAltText("Photo 4").getAttribute("src");
  async function openCrop(photo) {
    await admin.button(`Crop photo ${photo}`, colour).click();
    await expect(admin.dialog.getByRole("application")).toBeVisible();
  }

  await openCrop(1);
  await expect(admin.dialog).toContainText("cannot be cropped wider");
  await admin.confirm("Close");

  const buffer = await page.screenshot({ clip: { x: 0, y: 0, width: 200, height: 500 } });
  await admin
    .field("Add photos", colour)
    .setInputFiles({ name: "tall.png", mimeType: "image/png", buffer });
  const whole = await address();
  await openCrop(4);
  await admin.button("Fill the frame").click();
  await expect(admin.field("Zoom")).toHaveValue("2");
  await admin.dialog.getByRole("application").press("ArrowDown");
  await expectAccessible(page);
  await admin.confirm("Use this crop");
  await expect(admin.button("Crop photo 4", colour)).toBeFocused();
  const cropped = await address();
  const { crop } = await (
    await page.request.get(`/api/v1/admin/photos/${cropped.split("/")[2]}`)
  ).json();
  expect(crop).toMatchObject({ left: 250, size: 500 });
  expect(crop.top).toBeLessThan(250);
  await admin.button("Save product").click();
  await expect(page.getByText("Product saved")).toBeVisible();

  await page.reload();
  expect(await address()).toBe(cropped);
  await openCrop(4);
  await expect(admin.field("Zoom")).toHaveValue("2");
  await admin.button("Whole photo").click();
  await admin.confirm("Use this crop");
  expect(await address()).toBe(whole);
});
