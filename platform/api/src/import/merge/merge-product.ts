import type { ImportChange, ImportKept } from "@poshak/admin-contracts/import";
import type { ProductToSave } from "../../catalog/products/save-product";
import type { StoredProduct } from "../../catalog/products/stored-products";
import { type FileProduct, type FileVariant, groupBy } from "../formats/format";
import { Comparison, type Outcome } from "./comparison";
import { isLive, optionKey } from "./match-rows";
import type { Facts, Said, SaidRow } from "./memory";
import { type Merged, type MergedColour, mergeColour, type ProductMerge } from "./merge-colour";
import { mergeDetails } from "./merge-details";
import { placeVariants } from "./place-variants";
import type { MergeRules } from "./rules";

export interface MergedProduct {
  draft: ProductToSave;
  changes: ImportChange[];
  kept: ImportKept[];
  /** The stock that the file's variants will have. */
  stock: number;
  /** What to remember, given the product as it was saved, in which new sizes have their ids. */
  said(saved: StoredProduct): Said;
}

/** Lays one of the file's products over the shop's, changing only what the file itself has changed. */
export function mergeProduct(
  product: FileProduct,
  stored: StoredProduct | undefined,
  before: Said | undefined,
  rules: MergeRules,
): MergedProduct {
  const outcome: Outcome = {
    product: stored?.name ?? product.name,
    isNew: !stored,
    overwrite: rules.overwrite ?? false,
    changes: [],
    kept: [],
    findings: rules.findings,
  };
  const colours = mergeColours(product, stored, before, { outcome, rules });
  const drafts = colours.flatMap((colour) => colour.draft ?? []);
  // The shop has removed all that the file still lists, and a product needs something to sell.
  if (drafts.length === 0 && before)
    return mergeProduct(product, stored, { ...before, sizes: [] }, rules);

  const sizes = colours.flatMap((colour) => colour.sizes).filter((size) => size.draft);
  const lacksPrice = sizes.some(
    ({ placed }) => placed.variant.price === undefined && !placed.stored?.price,
  );
  const comparison = new Comparison(outcome, { row: product.row, variant: "" }, before?.facts);
  const details = mergeDetails({ product, stored, comparison, rules }, lacksPrice);
  const rowPrices = product.variants
    .filter(({ colour, size }) => !colour || !size)
    .flatMap((variant) => [
      [rowKey("price", variant), variant.price ?? null],
      ...(typeof variant.cost === "number" ? [[rowKey("cost", variant), variant.cost]] : []),
    ]);
  const facts = { ...Object.fromEntries(rowPrices), ...comparison.said };
  return {
    draft: { ...details, colours: drafts },
    changes: outcome.changes.sort((a, b) => a.row - b.row),
    kept: outcome.kept.sort((a, b) => a.row - b.row),
    stock: sizes.reduce(
      (sum, { draft, placed }) => sum + (draft?.stock ?? placed.stored?.stock ?? 0),
      0,
    ),
    said: (saved) => ({ facts, ...saidRows(colours, saved) }),
  };
}

/** Remembers the price or cost of a row that may come to cover sizes which staff add later. */
function rowKey(field: "price" | "cost", { colour, size }: FileVariant): string {
  return `${field} of ${optionKey(colour)}\n${optionKey(size)}`;
}

/** In the shop's order, with the file's new colours last. */
function mergeColours(
  product: FileProduct,
  stored: StoredProduct | undefined,
  before: Said | undefined,
  { outcome, rules }: Pick<ProductMerge, "outcome" | "rules">,
): MergedColour[] {
  const placed = placeVariants(product, stored, before);
  const uses = groupBy(
    placed.flatMap((colour) => colour.sizes),
    (size) => size.variant,
  );
  for (const { row } of product.variants.filter((variant) => !uses.has(variant))) {
    rules.findings.warn(
      row,
      "This row does not say which colour gets the size, so it is not used.",
    );
  }
  const offered = stored?.colours.filter(isLive) ?? [];
  const otherColours = offered.filter((colour) => !placed.some((one) => one.stored === colour));
  const factsById = (rows: SaidRow[]): Map<number, Facts> =>
    new Map(rows.map((row) => [row.id, row.facts]));
  const merge: ProductMerge = {
    product,
    outcome,
    rules,
    before: before && { colours: factsById(before.colours), sizes: factsById(before.sizes) },
    otherColours,
    isShared: (variant) => uses.get(variant)?.length !== 1,
    repeats: (field, variant) =>
      uses.get(variant)?.length !== 1 && before?.facts[rowKey(field, variant)] === variant[field],
  };
  const position = ({ stored: colour }: (typeof placed)[number]): number =>
    colour && isLive(colour) ? colour.position : Number.MAX_SAFE_INTEGER;
  return [
    ...placed,
    ...otherColours.map((colour) => ({ name: undefined, stored: colour, sizes: [] })),
  ]
    .sort((a, b) => position(a) - position(b))
    .map((colour) => mergeColour(colour, merge));
}

type Named = Merged<
  { name: string | undefined; stored: { id: number } | undefined },
  { name: string }
>;

function saidRows(colours: MergedColour[], saved: StoredProduct): Omit<Said, "facts"> {
  const rowOf = (
    { placed, draft, facts }: Named,
    rows: { id: number; name: string }[],
  ): SaidRow => ({
    id: Number(placed.stored?.id ?? rows.find((row) => row.name === draft?.name)?.id),
    name: placed.name === undefined ? undefined : optionKey(placed.name),
    facts,
  });
  const listed = colours
    .filter((colour) => colour.sizes.length > 0)
    .map((colour) => ({ row: rowOf(colour, saved.colours.filter(isLive)), sizes: colour.sizes }));
  return {
    colours: listed.map(({ row }) => row),
    sizes: listed.flatMap(({ row, sizes }) => {
      const rows = saved.colours.find(({ id }) => id === row.id)?.sizes.filter(isLive) ?? [];
      return sizes.map((size) => rowOf(size, rows));
    }),
  };
}
