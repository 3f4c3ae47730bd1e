import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { exported, importFile, shelves, workbook } from "../../test/importing";
import { startApi } from "../../test/start-api";

const SHOPIFY = "Handle,Title,Option1 Name,Option1 Value,Variant SKU,Variant Price";

test("WooCommerce's drafts and pending products are drafts, with their stock", async () => {
  const api = await startApi();
  await importFile(
    api,
    `Type,SKU,Name,Published,Stock,Regular price,Parent,Attribute 1 name,Attribute 1 value(s)
variable,V,Vest,'-1,,,,Size,"S, M"
variation,,Vest - S,'-1,4,300,V,Size,S
variation,,Vest - M,'-1,6,300,V,Size,M
simple,H,Hat,2,1,200,,,
simple,T,Tie,-1.0,1,250,,,`,
  );
  expect(await shelves(api)).toMatchObject([
    { status: "draft", variants: ["Standard|S|300|4", "Standard|M|300|6"] },
    { status: "draft" },
    { status: "draft" },
  ]);
});

test("a gift card and a sheet's pending product are not put on sale", async () => {
  const api = await startApi();
  const report = await importFile(api, `${SHOPIFY},Gift card,Status\nv,Voucher,,,,500,TRUE,active`);
  await importFile(api, "Name,Price,Status\nHat,200,Pending review");
  expect(await shelves(api)).toMatchObject([{ status: "draft" }, { status: "draft" }]);
  expect(report.warned("gift card")).toEqual([2]);
});

test.each(["05-Jun", "5/6/2026", "Oct-12", "2026-06-05", "05/06/26", "46178"])(
  "the size %s is named as a date in every format",
  async (size) => {
    const api = await startApi();
    for (const file of [
      `Name,Size,Price\nRomper,${size},400`,
      `${SHOPIFY}\nr,Romper,Size,${size},,400`,
      `Name,Regular price,Parent,Attribute 1 name,Attribute 1 value(s)\nRomper,400,,Size,${size}`,
    ]) {
      await expect(importFile(api, file)).rejects.toThrow(/^Row 2: .* looks like a date/);
    }
  },
);

test("a SKU that became an exponent is named and not saved", async () => {
  const api = await startApi();
  const reports = [
    await importFile(api, `${SHOPIFY}\nr,Romper,Size,M,7.65432E+12,400`),
    await importFile(api, "Name,SKU,Price\nBib,7.65432E+12,90"),
  ];
  expect(reports.map((report) => report.warned('"7.65432E+12"'))).toEqual([[2], [2]]);
  expect(await exported(api)).not.toContain("E+12");
});

test("the export protects sizes and SKUs, and damage to them is named", async () => {
  const api = await startApi();
  await importFile(api, "Name,Size,Size SKU,Price,Stock\nRomper,5-6,12.50,400,3");
  const file = await exported(api);
  expect(file).toMatch(/,'5-6,400,3,.*,'12\.50,/);
  await expect(importFile(api, file.replace("'5-6", "05-Jun"))).rejects.toThrow("like a date");
  const report = await importFile(api, file.replace("'12.50", "12.5"));
  expect(report.warned("dropped zeros")).toEqual([2]);
  expect(await exported(api)).toBe(file);
});

test("an owner's columns are read under a shop's headers, and the rest are named", async () => {
  const api = await startApi();
  await importFile(api, 'Name,Regular price,Categories,Available sizes,Qty\nTee,450,Tops,"S, M",6');
  expect((await shelves(api))[0]!.variants).toEqual(["Standard|S|450|3", "Standard|M|450|3"]);
  for (const header of ["Name,Price,Code", "Handle,Price,Title", "Name,Regular price,Parent"]) {
    const report = await importFile(api, `${header},Shelf,,Buyer\nCap,200,C1,4,x,`);
    expect(report.warned('columns "Shelf", E (no header), "Buyer" are not used')).toEqual([1]);
  }
});

test("children's goods get a menu of their own, and true values in the feed", async () => {
  const api = await startApi();
  const report = await importFile(
    api,
    `Name,Menu,Category,Size,Price,Pictures,Description
Star Tee,,Kids Tops,8Y,300,https://p.example/a.jpg,<dl><dt>Cloth</dt><dd>Linen</dd></dl><section>Cool</section>
Frock,,Baby Girls,6M,700,https://p.example/b.jpg,
Jacket,KIDS,Coats,2-3Y,900,https://p.example/c.jpg,
Baby Pink Shirt,,Shirts,M,900,https://p.example/d.jpg,`,
  );
  expect((await shelves(api)).map(({ menu }) => menu)).toEqual(["KIDS", "KIDS", "KIDS", "MEN"]);
  expect(report.warned("for children")).toEqual([2, 3]);

  const { body } = await api.app.inject("/feeds/google.xml");
  const values = (tag: string) =>
    [...body.matchAll(new RegExp(`<g:${tag}>([^<]*)`, "g"))].map((match) => match[1]);
  expect(values("age_group")).toEqual(["kids", "infant", "toddler", "adult"]);
  expect(values("gender")).toEqual(["unisex", "female", "unisex", "male"]);
  expect(values("description")[0]).toMatch(/^Cloth\s+Linen\s+Cool$/);
  expect(values("color")).toEqual([]);
});

test.each(["XFD2000", "A1048576"])("a workbook's stray cell at %s is named", async (cell) => {
  const parts = unzipSync(
    workbook([
      ["Name", "Price"],
      ["Cap", 200],
    ]),
  );
  const path = "xl/worksheets/sheet1.xml";
  const stray = `<row r="${cell.replace(/\D+/, "")}"><c r="${cell}"><v>1</v></c></row></sheetData>`;
  parts[path] = strToU8(strFromU8(parts[path]!).replace("</sheetData>", stray));
  const file = Buffer.from(zipSync(parts));
  await expect(importFile(await startApi(), file)).rejects.toThrow(`Cell ${cell} holds something`);
});
