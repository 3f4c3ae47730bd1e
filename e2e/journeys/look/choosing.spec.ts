import { expect, type Page } from "@playwright/test";
import { expectAccessible, visit } from "../../src/checks";
import { findProduct } from "../../src/find-product";
import { AdminPage, addLogin } from "../../src/pages/admin";
import { test } from "../../src/test";

test.use({ ownShop: {}, viewport: { width: 360, height: 740 } });

const BUTTER = "rgb(255, 251, 234)";
const YELLOW = "rgb(255, 196, 0)";
const tag = ["@mf-admin", "@mf-catalog", "@shell"];

const htmlOf = async (page: Page, path: string) => (await page.request.get(path)).text();

test("an owner drafts a look on a phone, and publishes it to every page", { tag }, async ({
  page,
  shop,
  browser,
  errors,
}) => {
  errors.allow(/status of 401/);
  const admin = new AdminPage(page);
  const product = await findProduct(page.request);
  await admin.signIn(await addLogin(shop), "/admin/storefront/look");

  await test.step("the samples are true, and a pale accent is corrected in sight", async () => {
    await page.getByRole("radio", { name: "Playful" }).check();
    await expect(page.locator("[data-sample=playful]").first()).toHaveCSS(
      "background-color",
      BUTTER,
    );
    const loaded = () => [...document.fonts].filter(({ status }) => status === "loaded");
    await expect
      .poll(() => page.evaluate(`(${loaded})().map(({ family }) => family).join()`))
      .toMatch(/Fredoka.*Marcellus.*Anton.*Young Serif/);
    await admin.field("Colour code").fill("#FFC400");
    await expect(admin.panel("Accent")).toContainText(/buttons keep it and text uses .* #\w{6}/);
    const file = { name: "a.png", mimeType: "image/png" };
    const buffer = await admin.heading("Look").screenshot();
    for (const mark of ["logo", "favicon"]) {
      await admin.field(`Choose a ${mark}`).setInputFiles({ ...file, buffer });
      await expect(page.getByAltText(`Your ${mark}`)).toBeVisible();
    }
    await expectAccessible(page);
    page.once("dialog", (warning) => warning.accept());
    await page.reload();
    await expect(page.getByText("Your unsaved changes are back.")).toBeVisible();
    await admin.button("Save draft").click();
    await expect(page.getByText("1 unpublished change")).toBeVisible();
    expect(await htmlOf(page, "/")).not.toMatch(/Fredoka|logo\.png/);
  });

  await admin.button("Publish").click();
  await admin.confirm("Publish now");

  await test.step("it is in the first paint, with no other look's fonts and no data", async () => {
    await expect.poll(() => htmlOf(page, "/")).toContain("Fredoka");
    const still = await browser.newPage({ baseURL: shop.url, javaScriptEnabled: false });
    for (const path of ["/", "/bn/cart", "/no/such/page"]) {
      const html = await (await still.goto(path))?.text();
      await expect(still.locator("html")).toHaveCSS("background-color", BUTTER);
      await expect(still.locator("[name=theme-color]")).toHaveAttribute("content", "#fffbea");
      await expect(still.locator("[rel=icon]")).toHaveAttribute("href", /logo\.png$/);
      await expect(still.locator("[rel=apple-touch-icon]")).toBeAttached();
      expect(html).not.toMatch(/(instrument|noto|marcellus|anton|karla)[\w-]*\.woff2/);
      expect(await still.locator("#page-data").textContent()).not.toContain("#fffbea");
    }
    await still.close();
  });

  await visit(page, product.path);
  await expect(page.getByRole("banner").getByAltText("Poshak")).toBeVisible();
  const buy = page.getByRole("button", { name: "Buy Now" });
  await page.mouse.move(0, 0);
  await expect(buy).toHaveCSS("background-color", YELLOW);
  await expectAccessible(page);
});
