import { writeFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { expectAccessible, visit } from "../../src/checks";
import { PHONE } from "../../src/config";
import type { LocalShop } from "../../src/local-shop";
import { AdminPage, addLogin } from "../../src/pages/admin";
import { FramePage } from "../../src/pages/frame";
import { test } from "../../src/test";
import { CATALOGUES } from "../../test/anywhere/catalogues";
import { ownerOf } from "../../test/owner";
import { Team } from "../releases/team";

test.use({ ownShop: { empty: true } });

const tag = ["@shell", "@mf-catalog", "@mf-admin"];

async function stock(shop: LocalShop, catalogue = CATALOGUES.KIDS_ONLY) {
  const file = test.info().outputPath("catalogue.csv");
  await writeFile(file, catalogue);
  expect(await shop.poshak(["import", file])).toMatchObject({ code: 0 });
}

/** The status of an address, and where it leads. */
async function answerTo(shop: LocalShop, path: string) {
  const reply = await fetch(shop.url + path, { redirect: "manual" });
  return decodeURI([reply.status, reply.headers.get("location") ?? []].flat().join(" "));
}

test("from a phone, an owner gives a menu a Bangla address and a category a size chart", {
  tag,
}, async ({ page, shop, errors }) => {
  errors.allow(/status of (401|409).*\/api\/v1\/admin\//);
  await stock(shop);
  await page.setViewportSize(PHONE);
  const admin = new AdminPage(page);
  await admin.signIn(await addLogin(shop), "/admin/categories");

  await admin.button("Edit KIDS").click();
  await admin.field("Name in Bangla").fill("ছোটদের");
  await admin.field("Address").fill("cart");
  await admin.button("Save", admin.dialog).click();
  await expect(page.getByText("Another page of the shop has /cart")).toBeVisible();
  await admin.field("Address").fill("ছোটদের");
  await admin.confirm("Save");

  await admin.button("Add a size chart for Sleepwear").click();
  await admin.button("Paste a table").click();
  await admin.field("Pasted table").fill("Size\tHeight (cm)\n2-3Y\t92-98\n4-5Y\t104");
  await admin.button("Use this table").click();
  await admin.field("4-5Y").fill("১০৪-১১০");
  await admin.field("Note under the chart").fill("<b>Roomy</b> on purpose");
  await expectAccessible(page);
  await admin.confirm("Save");

  const frame = new FramePage(page);
  await visit(page, "/cart");
  await page.evaluate("window.sameDocument = true");
  await page.getByRole("link", { name: "Continue Shopping" }).click();
  await expect(page).toHaveURL(encodeURI("/ছোটদের"));
  await page.getByRole("link", { name: "Night Suit" }).first().click();
  await expect(page.getByRole("table", { name: /centimetres/ })).toContainText("92–984-5Y104–110");
  await expect(page.getByText("<b>Roomy</b> on purpose")).toBeVisible();
  const productAddress = page.url();
  await page.getByRole("link", { name: "Sleepwear" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Kids");
  expect(await page.evaluate("window.sameDocument")).toBe(true);
  await frame.openPanel();
  await expect(frame.panel.getByRole("link", { name: "View All" })).toBeVisible();
  await expect(page.locator("body")).not.toContainText(/\b(wo)?men\b/i, { useInnerText: true });

  expect(await answerTo(shop, "/bn/kids?utm_source=fb")).toBe("301 /bn/ছোটদের?utm_source=fb");
  expect(await answerTo(shop, "/toys")).toBe("404");

  await page.goto("/admin/products");
  await page.getByRole("link", { name: "Night Suit" }).click();
  await admin.field("Show no size chart for this product").check();
  await page.getByRole("button", { name: /^Save/ }).click();
  await expect.poll(async () => (await fetch(productAddress)).text()).not.toContain("on purpose");
});

test("the header shows twelve long menus, and none is lost to another team's routes", {
  tag,
}, async ({ page, shop, request }) => {
  const names = Array.from({ length: 11 }, (_, index) => `Handloom Festival Wear ${index + 1}`);
  const rows = ["Kids", ...names].map((name) => `Frock of ${name},900,${name}`);
  await stock(shop, ["Name,Price,Menu", ...rows].join("\n"));
  await visit(page, "/kids");
  for (const name of ["Kids", ...names]) {
    const link = page.getByRole("banner").getByRole("link", { name, exact: true });
    await expect(link).toBeInViewport({ ratio: 1 });
  }
  await expectAccessible(page);

  const owner = await ownerOf(shop, request);
  await owner.call("DELETE", "/menus/1");
  const team = new Team(shop);
  const { folder } = await team.derive("mf-content", {
    manifest: ({ routes }) => {
      const help = routes.find(({ path }) => path === "/help")!;
      return { routes: [...routes, { ...help, path: "/kids" }, { ...help, path: "/*" }] };
    },
  });
  const { stdout, stderr } = await shop.poshak(["deploy", folder]);
  expect(stdout + stderr).toContain("takes /kids, so the owner's menu KIDS moves to /home/kids");
  const heading = async (path: string) => {
    await page.goto(path);
    return page.getByRole("heading", { level: 1 }).textContent();
  };
  await expect.poll(() => heading("/men")).toBe("Kids");
  await expect(page).toHaveURL("/home/kids");
  expect(await heading("/handloom-festival-wear-1")).toBe(names[0]);
  const help = await heading("/help");
  expect([await heading("/kids"), await heading("/toys")]).toEqual([help, help]);
});
