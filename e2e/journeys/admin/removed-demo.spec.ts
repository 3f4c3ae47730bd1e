import { type APIRequestContext, expect } from "@playwright/test";
import type { LocalShop } from "../../src/local-shop";
import { test } from "../../src/test";
import { ownerOf } from "../../test/owner";

const PRODUCT = {
  name: "Blue Frock",
  sku: "F1",
  menu: "KIDS",
  category: "Frocks",
  colours: [{ name: "Blue", sizes: [{ name: "4Y", price: 900, stock: 3 }] }],
};
const STARTS = ["/", "/bn", "/search?q=shirt", "/sitemap.xml", "/feeds/google.xml"];
const OF_THE_DEMO = /\/demo\/|\/photos\/demo|poshak\.example|menswear|\bmen(&#x27;|['’])s\b|পুরুষ/i;

/** Every page that links lead to, less the shop's own address, its styles and its data's ids. */
async function crawl(request: APIRequestContext, { url }: LocalShop) {
  const pages = new Map<string, string>();
  const paths = new Set(STARTS);
  for (const path of paths) {
    const whole = await (await request.get(url + path)).text();
    expect(whole, path).not.toMatch(OF_THE_DEMO);
    const text = whole
      .replaceAll(url, "")
      .replaceAll(encodeURIComponent(url), "")
      .replace(/<style.*?<\/style>|<script(?! type="application\/ld).*?<\/script>/gs, "")
      .replace(/ data-[\w-]+="[^"]*"| value="\d+"|<lastmod>.*?<\/lastmod>/g, "");
    pages.set(path.replace(/category=\d+/, "category"), text.replace(/category=\d+/g, "category"));
    for (const [, link = ""] of text.matchAll(/<a [^>]*href="(\/[^"#&]*)"/g)) paths.add(link);
  }
  return Object.fromEntries(pages);
}

test("after the demo is removed, every page is that of a shop that started empty", {
  tag: ["@shell", "@mf-catalog", "@mf-content"],
}, async ({ openShop, request }) => {
  const [used, empty] = await Promise.all([openShop({}), openShop({ empty: true })]);
  for (const path of STARTS) await request.get(used.url + path);
  for (const shop of [used, empty]) {
    const owner = await ownerOf(shop, request);
    if (shop === used) await owner.call("DELETE", "/demo-data");
    await owner.call("POST", "/products", PRODUCT);
  }
  // Cached pages follow within a second, and a cold worker may leave a block to the browser.
  await expect(async () => {
    const pages = await crawl(request, used);
    expect(Object.keys(pages)).toEqual(expect.arrayContaining(["/about-us", "/bn/blue-frock/F1"]));
    expect(pages).toEqual(await crawl(request, empty));
  }).toPass({ timeout: 20_000 });
});
