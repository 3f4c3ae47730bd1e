import { expect, test } from "vitest";
import { browse, colour } from "../../test/browse";
import { importFile, shelves } from "../../test/importing";
import { expectLedgerToEqualStock } from "../../test/shopping";
import { startApi } from "../../test/start-api";
import { planImport } from "./plan-import";
import { runImport } from "./run-import";
import { template } from "./template";

const HEADER = "Name,Colour,Size,Price,Stock\n";
const many = (count: number) =>
  HEADER + Array.from({ length: count }, (_, number) => `Shirt ${number},Navy,M,900,2`).join("\n");

test("the template imports as it is", async () => {
  const api = await startApi();
  await importFile(api, template({ withCosts: true }));
  expect(await shelves(api)).toMatchObject([
    {
      sku: "TE-01",
      menu: "EVERYDAY",
      variants: ["White|M|1850|12", "White|L|1850|8", "Navy|M|1950|5"],
    },
    { sku: "SR-01", menu: "FESTIVE", category: "Saree", variants: ["Red|One Size|6500|3"] },
  ]);
});

test("a sheet updates the product of that name, and leaves what it does not mention", async () => {
  const api = await startApi();
  await browse(api).save({
    tag: "NEW",
    colours: [colour("Navy", { S: 1, M: 5 }), colour("Red", { M: 2 })],
  });

  const report = await importFile(
    api,
    `${HEADER}oxford shirt,NAVY,m,1100,\nOxford Shirt,Navy,L,1200,4`,
  );

  expect(report).toMatchObject({ created: 0, updated: 1 });
  expect(await shelves(api)).toMatchObject([
    {
      tag: "NEW",
      category: "Shirts",
      variants: ["Navy|S|1000|1", "Navy|M|1100|5", "Navy|L|1200|4", "Red|M|1000|2"],
    },
  ]);
  await expectLedgerToEqualStock(api);
});

test("a row with another product's SKU says which one it renames", async () => {
  const api = await startApi();
  await browse(api).save({ sku: "SH-1", demo: { ratingSum: 0, ratingCount: 0 } });
  const report = await importFile(api, "Name,Price,SKU\nPolo,790,SH-1");
  expect(report.warned('renames "Oxford Shirt". It is a demo product')).toEqual([2]);
});

test("a product without a price is a draft, and a repeated row is named", async () => {
  const api = await startApi();
  const report = await importFile(api, `${HEADER}Polo,Red,M,,1\nTee,Red,M,500,1\nTee,red,M,600,2`);

  expect(await shelves(api)).toMatchObject([
    { status: "draft" },
    { status: "active", variants: ["Red|M|500|1"] },
  ]);
  expect(["no SKU column", "no price", "size of row 3"].map(report.warned)).toEqual([
    [1],
    [2],
    [4],
  ]);
});

test("a fault in the last row leaves the shop as it was", async () => {
  const api = await startApi();
  const refused = importFile(api, `${many(250)}\n${"x".repeat(300)},Navy,M,900,2`);
  await expect(refused).rejects.toThrow("Row 252: check this product's name. Use at most 255");
  expect(await shelves(api)).toEqual([]);
});

test("a name that several products have is not guessed at", async () => {
  const api = await startApi();
  await browse(api).save({});
  await browse(api).save({});
  await expect(importFile(api, `${HEADER}Oxford Shirt,Navy,M,1,1`)).rejects.toThrow(
    /^Row 2: .* several/,
  );
});

test("an import that was cut short is completed, even by two at once", async () => {
  const api = await startApi();
  const plan = await planImport(api, Buffer.from(many(230)), { defaultStock: 0 });
  const onSaved = () => Promise.reject(new Error("Power cut"));
  await expect(runImport(api, plan, { onSaved })).rejects.toThrow("Power cut");
  expect(await shelves(api)).toHaveLength(100);

  await Promise.all([importFile(api, many(230)), importFile(api, many(230))]);

  const variants = (await shelves(api)).flatMap((product) => product.variants);
  expect(variants).toEqual(Array(230).fill("Navy|M|900|2"));
  await expectLedgerToEqualStock(api);
});
