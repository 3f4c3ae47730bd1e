import { IMPORT_LIMITS } from "@poshak/admin-contracts/import";
import { nameKey } from "@poshak/admin-contracts/product-draft";
import { byWearingOrder } from "../../catalog/browsing/wearing-order";
import type { Row } from "../file/sheet";
import { type FileVariant, groupBy } from "./format";
import { type Choice, colourAndSize } from "./options";
import { type Attributes, wooColumns as columns, type WooReader } from "./woocommerce-columns";
import { readWooPrices } from "./woocommerce-prices";
import { isNo, pictureList } from "./words";

interface WooChoice extends Choice {
  source: Row;
}

/** A product's variations, or the product itself if it has none. */
export function readWooVariants(
  reader: WooReader,
  parent: Row | undefined,
  variations: Row[],
): FileVariant[] {
  const { sheet, figures, costColumn } = reader;
  const { names, choices } =
    parent && variations.length === 0
      ? ownChoice(reader, parent)
      : variationChoices(reader, parent, variations);
  const nameOf = colourAndSize(names, choices, sheet.findings);
  const stockOf = stockSharer(reader, parent, choices);
  const costOf = (row: Row): FileVariant["cost"] => figures.optionalPrice(row, costColumn);
  const variants = choices.map((choice) => ({
    row: choice.row,
    ...nameOf(choice),
    sku: sheet.code(choice.source, columns.sku),
    ...readWooPrices(reader, choice.source),
    cost: costOf(choice.source) ?? costOf(parent ?? choice.source),
    stock: stockOf(choice.source),
    pictures: variations.length > 0 ? pictureList(sheet.text(choice.source, columns.pictures)) : [],
  }));
  // WooCommerce often lists an attribute's values alphabetically: Large, Medium, Small.
  return [...groupBy(variants, (variant) => variant.colour).values()].flatMap((sizes) =>
    sizes.sort((a, b) => byWearingOrder(a.size, b.size)),
  );
}

type Choices = { names: string[]; choices: WooChoice[] };

function ownChoice({ sheet, attributesOf }: WooReader, source: Row): Choices {
  const attributes = [...attributesOf(source).values()];
  if (attributes.some(({ values }) => values.length > 1)) {
    sheet.findings.warn(
      source.number,
      "Without variations, a product offers no choice of options.",
    );
  }
  const fixed = attributes.filter(({ values }) => values.length === 1);
  const values = fixed.flatMap((attribute) => attribute.values);
  return {
    names: fixed.map(({ name }) => name),
    choices: [{ source, row: source.number, values }],
  };
}

/** An empty value means any: it stands for each of the parent's values that no other row has. */
function variationChoices(reader: WooReader, parent: Row | undefined, rows: Row[]): Choices {
  const { findings } = reader.sheet;
  const offered: Attributes = parent ? reader.attributesOf(parent) : new Map();
  const read = rows.map((source) => ({ source, attributes: reader.attributesOf(source) }));
  const used: Attributes = new Map(read.flatMap(({ attributes }) => [...attributes]));
  const keys = [...used.keys()];
  const given = read.map(({ source, attributes }) => ({
    source,
    values: keys.map((key) => attributes.get(key)?.values.join(",") ?? ""),
  }));
  const idOf = (values: string[]): string => nameKey(values.join("\n"));
  const taken = new Set(given.map(({ values }) => idOf(values)));

  const choices = given.flatMap(({ source, values }) => {
    const lists = keys.map((key, at) => (values[at] ? [] : (offered.get(key)?.values ?? [])));
    if (lists.every((list) => list.length === 0)) return [{ source, row: source.number, values }];
    const count = lists.reduce((product, list) => product * (list.length || 1), 1);
    if (count + taken.size > IMPORT_LIMITS.variantsPerProduct + rows.length) {
      findings.reject(source.number, "its empty options stand for too many variants.");
      return [];
    }
    findings.warn(source.number, "An empty option means any, so each value becomes a variant.");
    return combinations(lists.map((list, at) => (list.length > 0 ? list : [values[at] ?? ""])))
      .filter((combination) => !taken.has(idOf(combination)) && taken.add(idOf(combination)))
      .map((combination) => ({ source, row: source.number, values: combination }));
  });
  return { names: [...used.values()].map(({ name }) => name), choices };
}

function combinations([first, ...rest]: string[][]): string[][] {
  if (!first) return [[]];
  const tails = combinations(rest);
  return first.flatMap((value) => tails.map((tail) => [value, ...tail]));
}

/** Gives each variant its stock. A count that several share is divided, so none is oversold. */
function stockSharer(
  { sheet, figures }: WooReader,
  parent: Row | undefined,
  choices: WooChoice[],
): (source: Row) => number | undefined {
  // A variation that is switched off has 0. A draft's have -1, and keep their stock.
  const isOff = (row: Row): boolean => {
    const published = sheet.text(row, columns.published);
    return (
      isNo(sheet.text(row, columns.inStock)) ||
      (row !== parent && isNo(published) && published !== "-1")
    );
  };
  const counterOf = (row: Row): Row | undefined =>
    /^(parent)?$/i.test(sheet.text(row, columns.stock)) ? parent : row;
  const pools = new Map<Row | undefined, { sharers: number; left: number | undefined }>();
  for (const counter of choices
    .filter(({ source }) => !isOff(source))
    .map(({ source }) => counterOf(source))) {
    const sharers = (pools.get(counter)?.sharers ?? 0) + 1;
    pools.set(counter, { sharers, left: counter && figures.stock(counter, columns.stock) });
  }

  return (source) => {
    const pool = pools.get(counterOf(source));
    if (isOff(source)) {
      if (counterOf(source) === source && figures.stock(source, columns.stock))
        sheet.findings.warn(
          source.number,
          "WooCommerce did not sell this, so its stock counts as 0.",
        );
      return 0;
    }
    if (pool?.left === undefined) return undefined;
    if (pool.sharers > 1) {
      sheet.findings.warn(source.number, "Stock that variants share is divided evenly among them.");
    }
    const share = Math.ceil(pool.left / pool.sharers--);
    pool.left -= share;
    return share;
  };
}
