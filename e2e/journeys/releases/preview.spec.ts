import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { untilLive, visit } from "../../src/checks";
import { CatalogPage } from "../../src/pages/catalog";
import { test } from "../../src/test";
import { placeOrder, reachCheckout } from "./shopper";
import { Team } from "./team";

test.use({ ownShop: {} });

/** Passes when the previewed listing has the text that it is given. */
const CHECK_LISTING = `
const link = await fetch(process.env.BASE_URL, { redirect: "manual" });
const headers = { cookie: link.headers.get("set-cookie").split(";")[0] };
const html = await (await fetch(new URL("/men", link.url), { headers })).text();
process.exit(html.includes(process.argv[2]) ? 0 : 1);`;

test("a preview's holder sees the candidate and places a test order; it goes live once verified", {
  tag: ["@mf-catalog", "@mf-cart-checkout", "@mf-orders"],
}, async ({ page, request, shop }) => {
  const team = new Team(shop);
  const { folder } = await team.catalogSaying("Everything");
  const shoppersSee = async (): Promise<string> => (await request.get("/men")).text();
  const link = /http\S+/.exec(await team.run(["deploy", folder, "--preview"]))?.[0];
  const banner = page.getByText("You are previewing mf-catalog");

  await visit(page, `${link}/men`);
  await expect(banner).toBeVisible();
  await expect(new CatalogPage(page).category("Everything")).toBeVisible();
  expect(await shoppersSee()).not.toContain(">Everything<");

  const product = async (): Promise<unknown> =>
    (await request.get("/api/Product/GetProductbycodeName?sku=SH-201")).json();
  const stocked = await product();
  expect(JSON.stringify(stocked)).toContain("Classic Oxford Shirt");
  await reachCheckout(page, "/classic-oxford-shirt/SH-201", "M");
  await placeOrder(page);
  await page.getByRole("main").getByRole("link", { name: "Track Order" }).click();
  await expect(page.getByRole("heading", { name: "Track Your Order" })).toBeVisible();
  await expect(page.getByRole("main")).toContainText("Classic Oxford Shirt");
  expect(await product()).toEqual(stocked);

  await page.getByRole("link", { name: "Leave preview" }).click();
  await expect(banner).toBeHidden();
  await untilLive(page);

  await writeFile(join(shop.dataDir, "check.mjs"), CHECK_LISTING);
  const verified = (text: string): string[] => [
    "deploy",
    folder,
    "--verify",
    `node check.mjs ${text}`,
  ];
  expect(await team.refused(verified("Nothing-of-the-kind"))).toContain("Nothing was deployed");
  expect(await shoppersSee()).not.toContain(">Everything<");
  await team.run(verified("'>Everything<'"));
  expect(await shoppersSee()).toContain(">Everything<");
});
