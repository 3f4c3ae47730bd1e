import { expect } from "@playwright/test";
import { expectAccessible } from "poshak/qa/checks";
import { AdminPage, addLogin } from "poshak/qa/pages/admin";
import { test } from "poshak/qa/test";

test.use({ ownShop: {} });

const tag = "@mf-admin";

test("an owner arranges the catalogue, then removes the demo", { tag }, async ({
  page,
  shop,
  request,
  errors,
}) => {
  errors.allow(/status of (401|409)/);
  const admin = new AdminPage(page);
  const read = async (path: string) => (await request.get(path)).json();
  const oxford = () => read("/api/Product/GetProductbycodeName?sku=SH-201");

  await test.step("signing in leads back to the page that was asked for", async () => {
    await admin.signIn(await addLogin(shop), "/admin/products?page=2");
    await expect(page.getByText(/^31–\d+ of \d+$/)).toBeVisible();
    await expectAccessible(page);
    await admin.field("Name or SKU").fill("sh-201");
    await admin.button("Search").click();
    await expect(page.locator("tbody tr")).toHaveCount(1);
  });

  await test.step("archiving is undone by putting it back", async () => {
    await page.getByLabel("Select Classic Oxford Shirt").check();
    await admin.button("Archive").click();
    await expect(page.getByText("No product matches")).toBeVisible();
    expect(await oxford()).toBeNull();
    await page.getByRole("link", { name: "Archived" }).click();
    await page.getByLabel("Select all").check();
    await admin.button("Put in the shop").click();
    await expect.poll(oxford).not.toBeNull();
    await page.getByRole("link", { name: "Current" }).click();
  });

  await test.step("a duplicate gets its own SKU, colours and prices", async () => {
    await page.getByRole("link", { name: "Classic Oxford Shirt" }).click();
    await page.getByRole("link", { name: "Duplicate" }).click();
    await expect(admin.heading("New product")).toBeVisible();
    await admin.field("Name").fill("Own Oxford");
    await admin.button("Remove colour", admin.panel("Colour 3")).click();
    await admin.button("Move colour earlier", admin.panel("Colour 2")).click();
    await admin.field("The price differs by colour or size").check();
    await admin.field("Price", admin.panel("Colour 1")).last().fill("1999");
    await admin.field("Product SKU").fill("SH-201");
    await admin.button("Save product").click();
    await expect(admin.field("Product SKU")).toBeFocused();
    await expect(page.getByText("Another product already has the SKU SH-201.")).toBeVisible();
    await expectAccessible(page);

    page.once("dialog", (question) => question.dismiss());
    await page.getByRole("link", { name: "Categories" }).click();
    await admin.field("Product SKU").fill("OWN-1");
    await admin.button("Save product").click();
    await expect(admin.heading("Own Oxford")).toBeVisible();
    await expect(admin.field("Price", admin.panel("Colour 1")).last()).toHaveValue("1999");
    expect(await read("/api/Product/GetProductbycodeName?sku=OWN-1")).toMatchObject({
      basePrice: 1850,
      variants: [{ color: "White" }, { color: "Sky Blue" }],
    });
  });

  await test.step("saving keeps somebody else's change to another field", async () => {
    const ids = [Number(page.url().split("/").pop())];
    const setStatus = (status: string) =>
      page.request.patch("/api/v1/admin/products", {
        headers: { "x-poshak-admin": "1" },
        data: { ids, status },
      });
    await setStatus("draft");
    await admin.field("Tag").fill("Limited");
    await admin.button("Save product").click();
    await expect(page.getByText("Product saved")).toBeVisible();
    await expect(admin.field("Tag")).toHaveValue("Limited");
    await expect(admin.field("Status")).toHaveValue("draft");
    await expect(page.getByText("Unsaved changes")).toBeHidden();
    await setStatus("active");
  });

  await test.step("menus, categories and sections", async () => {
    await admin.goTo("Categories");
    await admin.button("Move Shirts earlier").click();
    await expect(admin.button("Move Shirts earlier")).toBeDisabled();
    await admin.button("Edit WOMEN").click();
    await admin.field("Coming Soon").uncheck();
    await expectAccessible(page);
    await admin.confirm("Save");
    await admin.button("Edit Polos").click();
    await admin.button("Delete").click();
    await admin.field("Move its products to").selectOption("MEN / T-Shirts");
    await admin.confirm("Delete category");
    await expectAccessible(page);
    const categories = await read("/api/Master/GetCategoryByMenu?menu=MEN");
    expect(categories.slice(0, 3)).toMatchObject(
      ["Shirts", "Panjabi", "T-Shirts"].map((name) => ({ CATEGORY_NAME: name })),
    );
    expect((await read("/api/Master/GetMenus"))[1]).toMatchObject({ comingSoon: false });

    await admin.goTo("Sections");
    await admin.button("Add section").click();
    await admin.field("Name").fill("Eid");
    await admin.confirm("Save");
    await page.getByRole("link", { name: "Eid" }).click();
    await admin.button("Add products").click();
    await admin.button("Add Own Oxford").click();
    await expect(admin.button("Added Own Oxford")).toBeVisible();
    await admin.confirm("Done");
    await expectAccessible(page);
    expect(await read("/api/Product/GetSectionProducts?sectionId=2")).toHaveLength(1);
  });

  await test.step("one action removes the demo", async () => {
    await admin.goTo("Products");
    await admin.button("Remove demo data").click();
    await admin.confirm("Remove");
    await expect(page.locator("tbody tr")).toContainText(["Own Oxford"]);
    await expect(page.locator("tbody tr")).toHaveCount(1);
    expect(await oxford()).toBeNull();
  });
});
