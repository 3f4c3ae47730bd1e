import {
  type ColourDraft,
  nameKey,
  type ProductDraft,
  type SizeDraft,
} from "@poshak/admin-contracts/product-draft";
import { type DetailName, mapDetails } from "poshak/internal/contracts/product-details";
import { type Poisha, toPoisha } from "poshak/shared/contracts/money";
import { draftedChart } from "./stored-chart";
import type { ProductRow, SizeRow, StoredColour, StoredProduct } from "./stored-products";

/** A draft with its stored counterpart, if it has one. */
export interface Pair<Draft, Stored> {
  draft: Draft;
  stored: Stored | undefined;
}

export interface ColourPlan extends Pair<ColourDraft, StoredColour> {
  sizes: Pair<SizeDraft, SizeRow>[];
}

export type ProductFields = Pick<
  ProductRow,
  "name" | DetailName | "description" | "status" | "sizeChart"
>;
export type SizeFields = Omit<SizeRow, "id" | "productId" | "colourId" | "stock">;

export function planColours(draft: ProductDraft, stored: StoredProduct | undefined): ColourPlan[] {
  return pairUp(draft.colours, stored?.colours ?? []).map((colour) => ({
    ...colour,
    sizes: pairUp(colour.draft.sizes, colour.stored?.sizes ?? []),
  }));
}

/**
 * By id before name, so that stock and cart lines stay with a size when M and L become L and XL.
 * Of two drafts with one id, the one that keeps the name has the row.
 */
function pairUp<
  Draft extends { id?: number | undefined; name: string },
  Stored extends { id: number; name: string; archived: number },
>(drafts: Draft[], stored: Stored[]): Pair<Draft, Stored>[] {
  const sameId = (draft: Draft, row: Stored): boolean => draft.id === row.id;
  const sameName = (draft: Draft, row: Stored): boolean =>
    nameKey(draft.name) === nameKey(row.name);
  const unchanged = (draft: Draft, row: Stored): boolean =>
    sameId(draft, row) && sameName(draft, row);

  const pairs = drafts.map((draft): Pair<Draft, Stored> => ({ draft, stored: undefined }));
  const free = stored.toSorted((a, b) => a.archived - b.archived);
  for (const matches of [unchanged, sameId, sameName]) {
    for (const pair of pairs) {
      const at = pair.stored ? -1 : free.findIndex((row) => matches(pair.draft, row));
      if (at >= 0) [pair.stored] = free.splice(at, 1);
    }
  }
  return pairs;
}

function orStored<Value>(given: Value | undefined, stored: Value): Value {
  return given === undefined ? stored : given;
}

export function productFields({ draft, stored }: Pair<ProductDraft, ProductRow>): ProductFields {
  return {
    name: draft.name,
    ...mapDetails((name) => orStored(draft[name], stored?.[name]) || null),
    description: draft.description ?? stored?.description ?? "",
    status: draft.status ?? stored?.status ?? "active",
    sizeChart: draftedChart(draft, stored?.sizeChart ?? null),
  };
}

/** A size that has never had a row, and whose draft names no cost, takes the `usualCost`. */
export function sizeFields(
  { draft, stored }: Pair<SizeDraft, SizeRow>,
  position: number,
  usualCost: Poisha | null,
): SizeFields {
  const earlierPrice = draft.earlierPrice && toPoisha(draft.earlierPrice);
  return {
    name: draft.name,
    sku: orStored(draft.sku, stored?.sku) || null,
    price: toPoisha(draft.price),
    earlierPrice: orStored(earlierPrice, stored?.earlierPrice) || null,
    cost: orStored(draft.cost && toPoisha(draft.cost), stored ? stored.cost : usualCost),
    position,
    archived: 0,
  };
}

/** Whether the stored row lacks any of these values. */
export function differs<Fields extends object>(fields: Fields, stored: Fields): boolean {
  return (Object.keys(fields) as (keyof Fields)[]).some((key) => fields[key] !== stored[key]);
}
