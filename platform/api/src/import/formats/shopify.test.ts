import { expect, test } from "vitest";
import { importFile, shelves } from "../../../test/importing";
import { startApi } from "../../../test/start-api";

const OPTIONS =
  "Option1 Name,Option1 Value,Option1 Linked To,Option2 Name,Option2 Value,Option3 Name,Option3 Value";
const OLD = `Handle,Title,Body (HTML),Type,Status,${OPTIONS},Variant SKU,Variant Inventory Tracker,Variant Inventory Qty,Variant Price,Variant Compare At Price,Image Src,Variant Image`;
const NEW = `URL handle,Title,Description,Type,Status,${OPTIONS.toLowerCase()},SKU,Inventory tracker,Inventory quantity,Price,Compare-at price,Product image URL,Variant image URL`;
const ROWS = `
top,Silk Top,"<style>p{}</style><p>Light</p>",women's tops,active,Talla,2xl,size,COLOR,Red,Fit,Slim,'101,shopify,4,900,1200,https://p.example/red.jpg,https://p.example/red.jpg
top,,,,,,2xl,,,Red,,Loose,'102,shopify,-2,950,950,http://p.example/all.jpg,
top,,,,,,s,,,Blue,,Slim,,shopify,1,0,,,https://p.example/blue.jpg
top,,,,,,,,,,,,,,,,,https://p.example/blue.jpg,
bag,Silk Top,,,draft,Title,Default Title,,,,,,101,,0,300,,,`;

test.each([OLD, NEW])(
  "a Shopify file keeps every variant, and states each rule",
  async (header) => {
    const api = await startApi();
    const report = await importFile(api, header + ROWS, { defaultStock: 7 });

    expect(report).toMatchObject({ format: "shopify", products: 2, variants: 4, stock: 12 });
    const [top, bag] = await shelves(api);
    expect(top).toMatchObject({
      menu: "WOMEN",
      category: "Tops",
      description: "<p>Light</p>",
      sectionIds: [1],
      variants: ["Red|2XL / Slim|900|4", "Red|2XL / Loose|950|0", "Blue|S / Slim|0|1"],
    });
    expect(top!.colours[0]!.sizes).toMatchObject([
      { sku: "101", earlierPrice: 120000 },
      { earlierPrice: null },
    ]);
    expect(top!.colours.map((colour) => colour.pictures)).toEqual([
      ["https://p.example/red.jpg", "https://p.example/all.jpg"],
      ["https://p.example/blue.jpg", "https://p.example/all.jpg"],
    ]);
    expect(bag).toMatchObject({
      menu: "MEN",
      status: "draft",
      variants: ["Standard|One Size|300|7"],
    });
    const rules = [
      '"Fit"',
      "below zero",
      "price is 0",
      "no SKU",
      "default of 7",
      "this SKU",
      "draft",
    ];
    expect(rules.map(report.warned)).toEqual([[2], [3], [4], [4], [6], [6], [6]]);
  },
);

test("importing again updates by handle, and archives what the file has dropped", async () => {
  const api = await startApi();
  await importFile(api, OLD + ROWS);
  const [before] = await shelves(api);

  const changed = ROWS.replace("top,Silk Top", "top,Satin Top")
    .replace(/\ntop,,,,,,s,.*/, "")
    .replace("4,900", "6,800");
  const report = await importFile(api, NEW + changed, { menu: "Ladies" });

  expect(report).toMatchObject({ created: 0, updated: 2 });
  expect(report.warned('"Blue" is no longer')).toEqual([2]);
  expect(await shelves(api)).toMatchObject([
    {
      sku: before!.sku,
      name: "Satin Top",
      variants: ["Red|2XL / Slim|800|6", "Red|2XL / Loose|950|0"],
    },
    { menu: "WOMEN" },
  ]);
});
