import { XMLParser, XMLValidator } from "fast-xml-parser";
import { expect, test } from "vitest";
import { makeProduct } from "../../test/shopping";
import { startApi, type TestApi } from "../../test/start-api";
import { saveProduct } from "../catalog/products/save-product";
import { sitemap, sitemapPart } from "./sitemap";

const parser = new XMLParser({
  parseTagValue: false,
  isArray: (name) => ["item", "url", "sitemap"].includes(name),
});

function parse(xml: string) {
  expect(XMLValidator.validate(xml)).toBe(true);
  return parser.parse(xml);
}

const read = async (api: TestApi, url: string) => parse((await api.app.inject(url)).body);
const save = (api: TestApi, draft: object) =>
  saveProduct(api, { menu: "WOMEN", category: "Saree", ...draft } as any, { reason: "adjustment" });
const addresses = (document: any) => document.urlset.url.map(({ loc }: any) => loc);

test("the sitemap lists pages and products in both languages, and robots.txt names it", async () => {
  const api = await startApi();
  const { sku } = await makeProduct(api);
  await save(api, {
    name: "Unfinished",
    status: "draft",
    colours: [{ name: "Red", sizes: [{ name: "M", price: 5 }] }],
  });

  const listed = addresses(await read(api, "/sitemap.xml"));
  const paths = [
    "/",
    "/bn",
    "/men",
    "/home/new-arrival/1",
    `/oxford-shirt/${sku}`,
    `/bn/oxford-shirt/${sku}`,
  ];
  expect(listed).toEqual(
    expect.arrayContaining(paths.map((path) => `https://shop.example${path}`)),
  );
  expect(listed.join()).not.toContain("unfinished");
  expect(addresses(await read(api, "/sitemaps/1.xml"))).toEqual(listed);
  expect((await api.app.inject("/sitemaps/2.xml")).statusCode).toBe(404);
  expect((await api.app.inject("/robots.txt")).body).toContain(
    "Sitemap: https://shop.example/sitemap.xml",
  );
});

test("a large shop's sitemap is an index of parts that name each product once", async () => {
  const api = await startApi();
  for (const name of ["Shirt A", "Shirt B", "Shirt C"]) await makeProduct(api, { name });
  const { sitemapindex } = parse(await sitemap(api.db, "", 2));
  expect(sitemapindex.sitemap).toEqual([{ loc: "/sitemaps/1.xml" }, { loc: "/sitemaps/2.xml" }]);
  const parts = [await sitemapPart(api.db, "", 1, 2), await sitemapPart(api.db, "", 2, 2)];
  const shirts = parts
    .flatMap((part) => addresses(parse(part)))
    .filter((path) => path.startsWith("/shirt"));
  expect(shirts.map((path) => path.split("/")[1])).toEqual(["shirt-a", "shirt-b", "shirt-c"]);
});

test("a feed has an item for each size, at the page's price, in its channel's words", async () => {
  const api = await startApi();
  const sizes = [
    { name: "S", price: 1280, earlierPrice: 1600, stock: 2 },
    { name: "M", price: 1399.5, stock: 0 },
  ];
  const colours = [
    {
      name: "Sky Blue",
      pictures: ["https://pictures.example/a.jpg", "https://pictures.example/b.jpg"],
      sizes,
    },
    { name: "Unpictured", sizes },
  ];
  await save(api, { name: "Silk Kurti", sku: "SK-1", colours });

  const google = (await read(api, "/feeds/google.xml")).rss.channel.item;
  expect(google).toMatchObject([
    {
      "g:title": "Silk Kurti",
      "g:description": "Silk Kurti",
      "g:link": "https://shop.example/silk-kurti/SK-1?colour=Sky+Blue&size=S",
      "g:image_link": "https://pictures.example/a.jpg",
      "g:additional_image_link": "https://pictures.example/b.jpg",
      "g:availability": "in_stock",
      "g:price": "1600.00 BDT",
      "g:sale_price": "1280.00 BDT",
      "g:brand": "Poshak",
      "g:color": "Sky Blue",
      "g:size": "S",
      "g:gender": "female",
      "g:age_group": "adult",
    },
    {
      "g:availability": "out_of_stock",
      "g:price": "1399.50 BDT",
      "g:item_group_id": google[0]["g:item_group_id"],
    },
  ]);
  expect(google[1]).not.toHaveProperty("g:sale_price");
  expect(google[1]["g:id"]).not.toBe(google[0]["g:id"]);
  const meta = (await read(api, "/feeds/meta.xml")).rss.channel.item;
  expect(meta.map((item: any) => item["g:availability"])).toEqual(["in stock", "out of stock"]);
});

test("markup in a name stays text in feeds and in the sitemap", async () => {
  const api = await startApi();
  const name = `</g:title><b>"Tom" & 'জেরি'</b>]]>`;
  await makeProduct(api, { name });
  expect((await read(api, "/feeds/meta.xml")).rss.channel.item[0]["g:title"]).toBe(name);
  expect(addresses(await read(api, "/sitemap.xml")).join()).toContain(encodeURIComponent("জেরি"));
});
