import { expect } from "@playwright/test";
import { expectAccessible } from "../../src/checks";
import { PHONE } from "../../src/config";
import { AdminPage, addLogin } from "../../src/pages/admin";
import { test } from "../../src/test";
import { Team } from "./team";

test.use({ ownShop: {}, viewport: PHONE });

const MESSAGE = "Reword <b>View All</b> ঈদ";

test("an owner promotes and rolls back, once each, from a phone", { tag: "@mf-admin" }, async ({
  page,
  request,
  shop,
  errors,
}) => {
  errors.allow(/status of 40[139]|ERR_FAILED/);
  const team = new Team(shop);
  const admin = new AdminPage(page);
  const catalog = admin.panel("mf-catalog");
  const live = catalog.getByRole("article", { name: "Live release" });
  const [second, third] = await Promise.all([
    team.derive("mf-catalog"),
    team.derive("mf-catalog", {
      manifest: ({ routes }) => ({ routes: [...routes, { ...routes[0]!, path: "/lookbook" }] }),
    }),
  ]);
  await team.run(["deploy", second.folder]);
  await team.run(["deploy", third.folder, "--canary", "100", "-m", MESSAGE, "--commit", "abc123"]);
  for (const path of ["/men", "/women"]) await request.get(path);
  const report = { part: "mf-catalog", release: third.release, message: "No <i>sizes</i>" };
  await request.post("/releases/errors", { data: report });
  const owner = await addLogin(shop);

  await test.step("the canary shows its words, views and errors, and is promoted", async () => {
    await admin.signIn(owner);
    await admin.goTo("Releases");
    const canary = catalog.getByRole("article", { name: "Canary" });
    for (const text of [MESSAGE, "abc123", "Views2", "Error rate50%", report.message]) {
      await expect(canary).toContainText(text);
    }
    await expectAccessible(page);
    await admin.button("Promote", catalog).click();
    await admin.confirm("Promote");
    await expect(live).toContainText(third.release);
  });

  await test.step("a rollback whose reply is lost is sent again, and goes back one release", async () => {
    await admin.button("Roll back", catalog).click();
    await expect(admin.dialog).toContainText("These pages will be gone: /lookbook.");
    await page.route("**/rollback", (route) => route.fetch().then(() => route.abort()), {
      times: 1,
    });
    await admin.button("Roll back", admin.dialog).click();
    await expect(admin.dialog).toContainText("Trying again is safe");
    await admin.button("Roll back", admin.dialog).click();
    await expect(admin.dialog.getByRole("listitem")).toContainText("no longer have /lookbook");
    await admin.confirm("Done");
    await expect(live).toContainText(second.release);
    await catalog.getByText("History").click();
    await expect(catalog.getByText(`by ${owner.email}`)).toHaveCount(2);
  });

  await test.step("a screen that is out of date changes nothing, and catches up", async () => {
    await admin.button("Roll back", catalog).click();
    await team.run(["deploy", `mf-catalog@${third.release}`]);
    await admin.button("Roll back", admin.dialog).click();
    await expect(admin.dialog).toContainText("has changed since this page was loaded");
    await expect(admin.button("Done", admin.dialog)).toBeFocused();
    await admin.confirm("Done");
    await expect(live).toContainText(third.release);
  });

  await test.step("the gate's refusal is shown with its cause", async () => {
    await team.run(["deploy", second.folder]);
    const rival = await team.derive("mf-content", {
      manifest: ({ routes }) => ({ routes: [...routes, { ...routes[0]!, path: "/lookbook" }] }),
    });
    await team.run(["deploy", rival.folder]);
    await page.reload();
    await admin.button("Roll back", catalog).click();
    await admin.button("Roll back", admin.dialog).click();
    await expect(admin.dialog).toContainText("The gate refused this change.");
    await expect(admin.dialog.getByRole("listitem")).toContainText("/lookbook");
    await admin.confirm("Go back");
  });

  await test.step("the back office rolls itself back, with a warning if that loses the screen", async () => {
    const without = await team.derive("mf-admin", {
      manifest: ({ routes }) => ({ routes: routes.filter(({ page }) => page !== "releases") }),
    });
    const bundled = (await team.parts())["mf-admin"]?.live.release;
    await team.run(["deploy", without.folder]);
    await team.run(["deploy", `mf-admin@${bundled}`]);
    await page.reload();
    await admin.button("Roll back", admin.panel("mf-admin")).click();
    await expect(admin.dialog).toContainText("That includes this screen.");
    await admin.button("Roll back", admin.dialog).click();
    await admin.confirm("Done");
    await expect(admin.panel("mf-admin").getByRole("article")).toContainText(without.release);
  });

  await test.step("staff are refused", async () => {
    await admin.signOut();
    await admin.submitLogin(await addLogin(shop, "staff@shop.example"), "Sign in");
    await expect(admin.heading("Dashboard")).toBeVisible();
    expect((await page.request.get("/api/v1/admin/releases")).status()).toBe(403);
  });
});

test.describe("with no deploy token", () => {
  test.use({ ownShop: { empty: true, settings: { DEPLOY_TOKEN: "" } } });

  test("the screen works, but never shows another backend's releases", {
    tag: "@mf-admin",
  }, async ({ page, shop, openShop, errors }) => {
    errors.allow(/status of 40[19]/);
    const admin = new AdminPage(page);
    await admin.signIn(await addLogin(shop), "/admin/releases");
    await expect(admin.panel("shell")).toContainText("Live");

    const front = await openShop({ empty: true, settings: { API_URL: shop.url } });
    await page.goto(`${front.url}/admin/releases`);
    await expect(page.getByText("logins belong to another backend")).toBeVisible();
    await expect(admin.panel("shell")).toBeHidden();
  });
});
