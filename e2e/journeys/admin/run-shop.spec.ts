import { expect } from "@playwright/test";
import { expectAccessible, visit } from "../../src/checks";
import { AdminPage, addLogin } from "../../src/pages/admin";
import { test } from "../../src/test";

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

  await test.step("saving over somebody else's change takes a second press", async () => {
    const ids = [Number(page.url().split("/").pop())];
    await page.request.patch("/api/v1/admin/products", {
      headers: { "x-poshak-admin": "1" },
      data: { ids, status: "draft" },
    });
    await admin.field("Tag").fill("Limited");
    await admin.button("Save product").click();
    await expect(
      page.getByText("This product has been changed since you opened it."),
    ).toBeVisible();
    await admin.button("Save product").click();
    await expect(page.getByText("Product saved")).toBeVisible();
    await expect(admin.field("Tag")).toHaveValue("Limited");
    await expect(page.getByText("Unsaved changes")).toBeHidden();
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

test("an owner's settings reach shoppers, and are closed to staff", { tag }, async ({
  page,
  shop,
  request,
  errors,
}) => {
  errors.allow(/status of (401|403)/);
  const admin = new AdminPage(page);
  const helper = { email: "helper@shop.example", password: "a first password" };
  await admin.signIn(await addLogin(shop), "/admin/settings");

  await test.step("settings, delivery charges and policies", async () => {
    await admin.field("Shop name").fill("Nokshi & Co");
    await admin.field("DBID number").fill("123456789");
    await admin.field("Require a district and an address").check();
    await admin.field("TikTok").fill("tiktok");
    await admin.button("Save settings").click();
    await expect(admin.field("TikTok")).toBeFocused();
    await admin.field("TikTok").clear();
    const logo = await admin.heading("Settings").screenshot();
    await admin
      .field("Choose a logo")
      .setInputFiles({ name: "logo.png", mimeType: "image/png", buffer: logo });
    await expect(page.getByAltText("Your logo")).toBeVisible();
    await expectAccessible(page);
    await admin.button("Save settings").click();
    await expect(page.getByRole("link", { name: "Nokshi & Co" })).toBeVisible();

    await page.getByRole("link", { name: "Delivery charges" }).click();
    await admin.button("Set a charge for some districts").click();
    await admin.field("Charge").fill("100");
    await admin.field("Gazipur").check();
    await admin.confirm("Save");
    await expect(page.getByRole("listitem").filter({ hasText: "Tk 100" })).toContainText("Gazipur");
    await expectAccessible(page);

    await page.getByRole("link", { name: "Policies" }).click();
    await admin.field("English", admin.panel("Return and refund")).fill("# Seven days\nJust ask.");
    await admin.button("Save policies").click();
    await expect(page.getByText("Policies saved")).toBeVisible();

    await visit(page, "/return-refund");
    await expect(page.getByRole("heading", { name: "Seven days" })).toBeVisible();
    await expect(page.getByRole("contentinfo")).toContainText("123456789");
    await expect(page.getByRole("banner").getByAltText("Nokshi & Co")).toBeVisible();
    const { checkout } = await (await request.get("/api/v1/shop")).json();
    expect(checkout).toEqual({ addressRequired: true, emailRequired: true });
  });

  await test.step("staff sign in, change their password, and are kept from the rest", async () => {
    await page.goto("/admin/staff");
    await admin.button("Add login").click();
    await admin.field("E-mail address").fill(helper.email);
    await admin.field("First password").fill(helper.password);
    await admin.confirm("Add login");
    await expect(admin.row(helper.email)).toContainText("Staff");
    await expectAccessible(page);
    await admin.signOut();

    await admin.submitLogin({ ...helper, password: "wrong" }, "Sign in");
    await expect(page.getByText("The e-mail address or the password is wrong.")).toBeVisible();
    await expectAccessible(page);
    await admin.signIn(helper, "/admin/settings");
    await expect(admin.heading("Not allowed")).toBeVisible();
    await expect(page.getByRole("link", { name: "Staff", exact: true })).toBeHidden();
    await page.goto("/admin/no/such/page");
    await expect(admin.heading("Page not found")).toBeVisible();

    await page.getByRole("link", { name: helper.email }).click();
    await admin.field("Current password").fill(helper.password);
    await admin.field("New password").fill("a second password");
    await admin.button("Change password").click();
    await expect(page.getByText("Password changed")).toBeVisible();
  });

  await test.step("the command resets a password, with no terminal", async () => {
    const reset = (input: string) =>
      shop.poshak(["staff", "add", helper.email, "--password-stdin"], { input });
    expect(await reset("short\n")).toMatchObject({
      code: 1,
      stderr: "Bad password: Use at least 10 characters.\n",
    });
    expect((await reset("a third password\n")).stdout).toContain(`Reset ${helper.email} (staff)`);
  });

  await test.step("signing in leads nowhere but into the back office", async () => {
    await admin.signIn({ ...helper, password: "a third password" }, "/admin/sign-in?next=//cart");
    await expect(page).toHaveURL("/admin");
  });
});
