import { expect } from "@playwright/test";
import { expectAccessible, visit } from "../../src/checks";
import { AdminPage, addLogin } from "../../src/pages/admin";
import { test } from "../../src/test";

test.use({ ownShop: {} });

const tag = ["@mf-admin", "@mf-content", "@shell"];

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

  await test.step("settings and delivery charges", async () => {
    await admin.field("Shop name").fill("Nokshi & Co");
    await admin.field("DBID number").fill("123456789");
    await admin.field("Require a district and an address").check();
    await admin.field("TikTok").fill("tiktok");
    await admin.button("Save settings").click();
    await expect(admin.field("TikTok")).toBeFocused();
    await admin.field("TikTok").clear();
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

    await visit(page, "/return-refund");
    await expect(page.getByRole("contentinfo")).toContainText("123456789");
    await expect(page.getByRole("banner").getByRole("link", { name: "Nokshi & Co" })).toBeVisible();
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
