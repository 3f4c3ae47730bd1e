import { expect } from "@playwright/test";
import { expectAccessible, visit } from "../../src/checks";
import { AdminPage, addLogin } from "../../src/pages/admin";
import { test } from "../../src/test";

test.use({ ownShop: {} });

const tag = ["@mf-admin", "@shell"];

test("a draft is seen in the real shop by its owner alone, published and taken back", {
  tag,
}, async ({ page, context, shop, request, errors }) => {
  errors.allow(/status of (401|409)/);
  const admin = new AdminPage(page);
  const frame = page.frameLocator("iframe");
  const shoppersSee = async (): Promise<string> => (await request.get("/")).text();
  const frameWidth = (): Promise<number> => frame.locator("body").evaluate(() => innerWidth);
  const address = admin.field("Address of the page");

  async function saveAnnouncement(tab: AdminPage, text: string): Promise<void> {
    await tab.page
      .getByRole("textbox", { name: /Message/ })
      .first()
      .fill(text);
    await tab.button("Save draft").click();
    await expect(tab.panel("Draft")).toContainText("1 unpublished change");
  }

  await page.setViewportSize({ width: 360, height: 740 });
  await admin.signIn(await addLogin(shop), "/admin/storefront/announcement");
  await saveAnnouncement(admin, "Eid is near");
  await page.getByRole("link", { name: "Preview" }).click();

  await test.step("at both widths, in both languages, and after a reload", async () => {
    await expect(frame.getByText("Eid is near")).toBeVisible();
    expect(await frameWidth()).toBe(360);
    await admin.button("Desktop").click();
    await expect.poll(frameWidth).toBe(1280);
    await admin.button("Phone").click();
    await frame.getByRole("contentinfo").getByRole("link", { name: "About Us" }).click();
    await expect(address).toHaveValue("/about-us");
    await admin.button("Bangla").click();
    await expect(frame.locator("html[lang=bn]").getByText("Eid is near")).toBeVisible();
    await expect(address).toHaveValue("/bn/about-us");
    await page.reload();
    await expect(frame.locator("html[lang=bn]").getByText("Eid is near")).toBeVisible();
    await expectAccessible(page);
  });

  await test.step("a document that the shop loads by itself, and its calls", async () => {
    await frame.locator("body").evaluate(() => location.assign("/order-tracking"));
    await expect(frame.locator("html[lang=en]").getByText("Eid is near")).toBeVisible();
    const call = page.waitForRequest(/\/api\/Order\//);
    await frame.getByRole("main").getByRole("textbox").fill("ABCD1234");
    await frame.getByRole("main").getByRole("textbox").press("Enter");
    expect((await call).headers()["poshak-view"]).toBe("draft");
  });

  await test.step("another tab is the ordinary shop, and its edit is not published unseen", async () => {
    const other = new AdminPage(await context.newPage());
    await visit(other.page, "/");
    await expect(other.page.getByText("Eid is near")).toBeHidden();
    await other.page.goto("/admin/storefront/announcement");
    await saveAnnouncement(other, "Eid is here");
    await other.page.close();

    await admin.button("Publish").click();
    await admin.button("Publish now").click();
    await expect(page.getByText("The draft has changed since")).toBeVisible();
    await expect(frame.getByText("Eid is here")).toBeVisible();
    expect(await shoppersSee()).not.toContain("Eid is");
    await admin.confirm("Publish now");
    await expect.poll(shoppersSee).toContain("Eid is here");
  });

  await test.step("the earlier version", async () => {
    await page.goto("/admin/storefront/versions");
    await expect(page.getByText("owner@shop.example published: Announcement")).toBeVisible();
    await expectAccessible(page);
    await page.getByRole("link", { name: "Preview" }).last().click();
    await expect(frame.getByRole("contentinfo")).toBeVisible();
    await expect(frame.getByText("Eid is here")).toBeHidden();
    await admin.button("Restore").click();
    await admin.confirm("Restore now");
    await expect.poll(shoppersSee).not.toContain("Eid is here");
  });
});
