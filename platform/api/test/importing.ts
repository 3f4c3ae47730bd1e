import { text } from "node:stream/consumers";
import type { AdminProduct } from "@poshak/admin-contracts/products";
import { strToU8, zipSync } from "fflate";
import { changeProduct } from "../src/catalog/products/change-product";
import { readProduct } from "../src/catalog/products/read-product";
import { loadStoredProducts } from "../src/catalog/products/stored-products";
import { exportProducts } from "../src/import/export-products";
import { planImport } from "../src/import/plan-import";
import { runImport } from "../src/import/run-import";
import { placeOrder } from "./shopping";
import type { TestApi } from "./start-api";

type Options = { menu?: string; defaultStock?: number; overwrite?: boolean; withCosts?: boolean };

export async function importFile(api: TestApi, file: string | Buffer, options: Options = {}) {
  const plan = await planImport(api, Buffer.from(file), { defaultStock: 10, ...options });
  const report = await runImport(api, plan);
  /** The rows that have a warning with these words. */
  const warned = (words: string) =>
    report.warnings.filter(({ message }) => message.includes(words)).map(({ row }) => row);
  return { ...report, warned };
}

export function exported(api: TestApi, access = {}) {
  return text(exportProducts(api, access));
}

/** Every product, with its sizes on sale as "Navy|M|1280|5": colour, size, taka and stock. */
export async function shelves(api: TestApi) {
  const rows = await api.db.selectFrom("products").select("id").execute();
  const products = await loadStoredProducts(
    api.db,
    rows.map((row) => row.id),
  );
  return [...products.values()].map(({ revision: _, ...product }) => ({
    ...product,
    variants: product.colours.flatMap((colour) =>
      colour.sizes
        .filter((size) => !size.archived)
        .map((size) => [colour.name, size.name, size.price / 100, size.stock].join("|")),
    ),
  }));
}

/** Saves the shop's first product as its form would. */
export async function editProduct(api: TestApi, edit: (form: AdminProduct) => void) {
  const form = await readProduct(api.db, (await shelves(api))[0]!.id);
  edit(form);
  await changeProduct(api, form, "staff@shop.example");
}

let shoppers = 0;

/** Orders pieces of one of the first product's sizes, if any is on sale. */
export async function sell(api: TestApi, quantity: number, pick = 0) {
  const product = (await shelves(api))[0]!;
  const sizes = product.colours
    .flatMap((colour) => colour.sizes)
    .filter((size) => size.stock >= quantity);
  const size = sizes[pick % sizes.length];
  if (!size || product.status !== "active") return;
  const line = {
    PRODUCT_ID: product.id,
    PRODUCT_NAME: product.name,
    PRICE: size.price / 100,
    VARIANT: size.colourId,
    SIZE: size.name,
    QUANTITY: quantity,
  };
  await placeOrder(api, [line], { Shipment: { PHONE: `0171${1_000_000 + shoppers++}` } });
}

/** The smallest .xlsx file that holds these cells. */
export function workbook(rows: (string | number)[][], firstRow = 1) {
  const cell = (value: string | number, at: string) =>
    typeof value === "number" || value.startsWith("#")
      ? `<c r="${at}" t="${typeof value === "number" ? "n" : "e"}"><v>${value}</v></c>`
      : `<c r="${at}" t="inlineStr"><is><t>${value}</t></is></c>`;
  const sheet = rows.map((row, index) => {
    const number = firstRow + index;
    const cells = row.map((value, at) => cell(value, String.fromCharCode(65 + at) + number));
    return `<row r="${number}">${cells.join("")}</row>`;
  });
  const relations = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const parts = {
    "xl/workbook.xml": strToU8(
      `<workbook xmlns:r="${relations}"><sheets><sheet name="Stock" sheetId="1" r:id="a"/></sheets></workbook>`,
    ),
    "xl/_rels/workbook.xml.rels": strToU8(
      `<Relationships><Relationship Id="a" Type="${relations}/worksheet" Target="worksheets/sheet1.xml"/></Relationships>`,
    ),
    "xl/worksheets/sheet1.xml": strToU8(
      `<worksheet><sheetData>${sheet.join("")}</sheetData></worksheet>`,
    ),
  };
  return Buffer.from(zipSync(parts));
}
