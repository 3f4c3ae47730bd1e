import { expect } from "@playwright/test";
import { expectAccessible, untilLive, visit } from "../../src/checks";
import { AdminPage, addLogin } from "../../src/pages/admin";
import { CatalogPage } from "../../src/pages/catalog";
import { FramePage } from "../../src/pages/frame";
import { test } from "../../src/test";

const MARKUP = `</script><img src=x id=injected>"'`;
const PRODUCTS = [
  { name: "50% Cotton / Linen #2? & more", sku: "A/B%2F#1?&x=1" },
  { name: "সুতি পাঞ্জাবি", sku: "পা ১" },
  { name: "Payment", sku: "a\\b~2F." },
  { name: MARKUP, sku: MARKUP },
];

test.use({ ownShop: { empty: true } });

test("whatever the owner types stays text, opens from every card and can be found", {
  tag: ["@mf-catalog", "@mf-admin"],
}, async ({ page, shop, errors }) => {
  const catalog = new CatalogPage(page);
  const frame = new FramePage(page);
  const admin = new AdminPage(page);
  await visit(page, "/women");
  await expect(page.getByText("Nothing here yet")).toBeVisible();

  errors.allow(/401.*\/api\/v1\/admin\//);
  await admin.signIn(await addLogin(shop), "/admin/synonyms");
  const synonyms = admin.field("Words that mean the same");
  await synonyms.fill("gear, kit\nlonely");
  await admin.button("Save synonyms").click();
  await expect(
    page.getByText("Give at least two words that mean the same: “lonely”"),
  ).toBeVisible();
  await expectAccessible(page);
  await synonyms.fill("gear, kit");
  await admin.button("Save synonyms").click();
  await expect(page.getByText("Synonyms saved")).toBeVisible();

  for (const product of PRODUCTS) {
    const colours = [{ name: MARKUP, sizes: [{ name: MARKUP, price: 100, stock: 1 }] }];
    const description = `<p>Kit &lt;b&gt; <strong>bold</strong></p>${MARKUP}`;
    const reply = await page.request.post("/api/v1/admin/products", {
      headers: { "x-poshak-admin": "1" },
      data: { ...product, menu: "MEN", category: MARKUP, description, colours, sectionIds: [1] },
    });
    await expect(reply).toBeOK();
  }

  const lists = ["/men", "/search?q=gear", "/home/new-arrival/1"];
  for (const { name, sku } of PRODUCTS) {
    const links = [];
    for (const list of lists) {
      await page.goto(list);
      links.push(await catalog.tile(name).getByRole("link").getAttribute("href"));
    }
    await untilLive(page);
    await frame.openPanel();
    await frame.option(MARKUP).click();
    links.push(await frame.card(name).getByRole("link").getAttribute("href"));
    expect(new Set(links).size).toBe(1);

    await frame.card(name).getByRole("link").click();
    await expect(catalog.title).toHaveText(name);
    await page.reload();
    await expect(page).toHaveTitle(`${name} | Poshak`);
    await expect(page.getByRole("definition").first()).toHaveText(sku);
    const data = await page.locator("script[type='application/ld+json']").first().innerHTML();
    expect(JSON.parse(data)).toMatchObject({ name, sku, category: MARKUP });
  }
  await expect(page.getByText("Kit <b> bold").locator("strong")).toBeVisible();
  await expect(page.locator("#injected")).toHaveCount(0);

  const markup = encodeURIComponent(MARKUP);
  await visit(page, `/search?q=${markup}&colour=${markup}`);
  await expect(catalog.searchField).toHaveValue(MARKUP);
  await expect(catalog.tile(MARKUP)).toBeVisible();
  await expect(page.locator("#injected")).toHaveCount(0);
});
