import { nameKey } from "@poshak/admin-contracts/product-draft";
import { Figures } from "../file/figures";
import { type Column, column, filledCells, type Row, type Sheet } from "../file/sheet";
import { type FileProduct, type FileVariant, type Format, groupBy } from "./format";
import { colourAndSize } from "./options";
import { hasColourOrSize } from "./plain-columns";
import { capitalised, categoryFrom, isNo, isYes, likelyMenu, pictureList, statusOf } from "./words";

/** The old header, then the new one. */
const columns = {
  handle: column("Handle", "URL handle"),
  title: column("Title"),
  description: column("Body (HTML)", "Description"),
  type: column("Type", "Custom Product Type"),
  category: column("Product Category", "Standardized Product Type"),
  tags: column("Tags"),
  collection: column("Collection"),
  gender: column("Google Shopping / Gender"),
  targetGender: column("Target gender (product.metafields.shopify.target-gender)"),
  ageGroup: column(
    "Google Shopping / Age Group",
    "Age group (product.metafields.shopify.age-group)",
  ),
  giftCard: column("Gift Card"),
  isShipped: column("Variant Requires Shipping", "Requires shipping"),
  status: column("Status"),
  published: column("Published", "Published on online store"),
  sku: column("Variant SKU", "SKU"),
  price: column("Variant Price", "Price"),
  earlierPrice: column("Variant Compare At Price", "Compare-at price"),
  tracker: column("Variant Inventory Tracker", "Inventory tracker"),
  stock: column("Variant Inventory Qty", "Inventory quantity", "Stock", "Quantity", "Qty"),
  policy: column("Variant Inventory Policy", "Continue selling when out of stock"),
  picture: column("Image Src", "Product image URL"),
  picturePosition: column("Image Position"),
  variantPicture: column("Variant Image", "Variant image URL"),
};
const firstOptionValue = column("Option1 Value");
const options = [1, 2, 3].map((number) => ({
  name: column(`Option${number} Name`),
  value: column(`Option${number} Value`),
  linkedTo: column(`Option${number} Linked To`),
}));

interface Reader {
  sheet: Sheet;
  figures: Figures;
  costColumn: Column;
}

export const shopify: Format = {
  name: "shopify",
  priceColumn: columns.price,
  skuColumn: columns.sku,
  costColumn: column("Cost per item", "Variant Cost"),
  columns: [...Object.values(columns), ...options.flatMap((option) => Object.values(option))],
  recognises: (header) =>
    header.has(columns.title) &&
    header.has(columns.price) &&
    (header.has(firstOptionValue) || (header.has(columns.handle) && !hasColourOrSize(header))),
  read(sheet, _now, costColumn) {
    const reader = { sheet, costColumn, figures: new Figures(sheet, columns.price, costColumn) };
    let above = "";
    const products = groupBy(sheet.rows, (row) => {
      above = nameKey(sheet.line(row, columns.handle) || sheet.line(row, columns.title)) || above;
      return above;
    });
    return [...products].map(([handle, rows]) => readProduct(reader, handle, rows));
  },
};

function readProduct(reader: Reader, handle: string, rows: [Row, ...Row[]]): FileProduct {
  const { sheet } = reader;
  const main = rows.find((row) => sheet.text(row, columns.title)) ?? rows[0];
  const name = sheet.line(main, columns.title);
  const { type, category, tags, gender, targetGender, ageGroup } = columns;
  const texts = (...wanted: (typeof type)[]): string[] =>
    wanted.map((one) => sheet.line(main, one));
  const isVariant = (row: Row): boolean =>
    [columns.price, ...options.map((option) => option.value)].some((one) => sheet.text(row, one));
  const variantRows = rows.filter(isVariant);
  const position = (row: Row): number => Number(sheet.text(row, columns.picturePosition)) || 1e6;
  return {
    row: main.number,
    source: "shopify",
    importKey: `shopify:${handle}`,
    name,
    description: sheet.first(rows, columns.description),
    likelyMenu: likelyMenu([...texts(gender, targetGender, ageGroup, type, category, tags), name]),
    category: categoryFrom([...texts(type, category), sheet.line(main, tags).split(",")[0]]),
    groups: texts(columns.collection, type, category).filter(Boolean),
    status: readStatus(sheet, main),
    gallery: rows
      .toSorted((a, b) => position(a) - position(b))
      .flatMap((row) => pictureList(sheet.text(row, columns.picture))),
    variants: readVariants(
      reader,
      variantRows.length === 0 && name && filledCells(main).length > 1 ? [main] : variantRows,
      rows,
    ),
    isWhole: name !== "" && variantRows.length > 0 && sheet.has(firstOptionValue),
  };
}

function readStatus(sheet: Sheet, row: Row): FileProduct["status"] {
  const statuses = [columns.status, columns.published].map((one) => statusOf(sheet.text(row, one)));
  if (statuses.includes("archived")) return "archived";
  if (isYes(sheet.text(row, columns.giftCard))) {
    sheet.findings.warn(row.number, "The shop cannot redeem a gift card, so this is a draft.");
    return "draft";
  }
  if (isNo(sheet.text(row, columns.isShipped))) {
    sheet.findings.warn(row.number, "Shopify did not ship this. Here it is a thing to deliver.");
  }
  return statuses.includes("draft") ? "draft" : statuses.find(Boolean);
}

function readVariants(
  { sheet, figures, costColumn }: Reader,
  rows: Row[],
  allRows: Row[],
): FileVariant[] {
  const names = options.map((option) => sheet.first(allRows, option.name) ?? "");
  const areHandles = options.map((option) => sheet.first(allRows, option.linkedTo));
  const choices = rows.map((source) => ({
    source,
    row: source.number,
    values: options.map((option, index) => {
      const value = sheet.option(source, option.value).replace(/^default( title)?$/i, "");
      return areHandles[index] ? capitalised(value.replace(/(?<!\d)-|-(?!\d)/g, " ")) : value;
    }),
  }));
  const nameOf = colourAndSize(names, choices, sheet.findings);
  return choices.map((choice) => ({
    row: choice.row,
    ...nameOf(choice),
    sku: sheet.code(choice.source, columns.sku).replace(/^'/, ""),
    ...readPrices(figures, choice.source),
    cost: figures.optionalPrice(choice.source, costColumn),
    stock: readStock(sheet, figures, choice.source),
    pictures: pictureList(sheet.text(choice.source, columns.variantPicture)),
  }));
}

/** Many shops repeat the price as the compare-at price, which is then no reduction. */
function readPrices(figures: Figures, row: Row): Pick<FileVariant, "price" | "earlierPrice"> {
  const price = figures.price(row, columns.price);
  const earlierPrice = figures.optionalPrice(row, columns.earlierPrice);
  return {
    price,
    earlierPrice: earlierPrice && earlierPrice <= (price ?? 0) ? null : earlierPrice,
  };
}

function readStock(sheet: Sheet, figures: Figures, row: Row): number | undefined {
  const stock = figures.stock(row, columns.stock);
  if (stock !== 0) return stock;
  // Shopify writes 0 for stock that it does not count, and sells it all the same.
  if (sheet.has(columns.tracker) && !sheet.text(row, columns.tracker)) return undefined;
  if (/^(continue|true)$/i.test(sheet.text(row, columns.policy))) {
    sheet.findings.warn(row.number, "Nothing is sold beyond its stock here, so this is sold out.");
  }
  return 0;
}
