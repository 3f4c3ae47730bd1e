import { toPoisha } from "poshak/shared/contracts/money";
import {
  type ColourDraft,
  nameKey,
  type ProductDraft,
  type SizeDraft,
} from "poshak/shared/contracts/product-draft";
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
  "name" | "nameBn" | "description" | "tag" | "status" | "measurements"
>;
export type SizeFields = Omit<SizeRow, "id" | "productId" | "colourId" | "stock">;

export function planColours(draft: ProductDraft, stored: StoredProduct | undefined): ColourPlan[] {
  return pairUp(draft.colours, stored?.colours ?? []).map((colour) => ({
    ...colour,
    sizes: pairUp(colour.draft.sizes, colour.stored?.sizes ?? []),
  }));
}

/** By name before id: stock stays with "M", and no rename can collide with an archived name. */
function pairUp<
  Draft extends { id?: number | undefined; name: string },
  Stored extends { id: number; name: string },
>(drafts: Draft[], stored: Stored[]): Pair<Draft, Stored>[] {
  const byName = new Map(stored.map((row) => [nameKey(row.name), row]));
  const names = new Set(drafts.map((draft) => nameKey(draft.name)));
  const renamable = new Map(
    stored.filter((row) => !names.has(nameKey(row.name))).map((row) => [row.id, row]),
  );
  return drafts.map((draft) => {
    const match = byName.get(nameKey(draft.name)) ?? renamable.get(draft.id ?? 0);
    if (match) renamable.delete(match.id);
    return { draft, stored: match };
  });
}

function orStored<Value>(given: Value | undefined, stored: Value): Value {
  return given === undefined ? stored : given;
}

export function productFields({ draft, stored }: Pair<ProductDraft, ProductRow>): ProductFields {
  return {
    name: draft.name,
    nameBn: orStored(draft.nameBn, stored?.nameBn) || null,
    description: draft.description ?? stored?.description ?? "",
    tag: orStored(draft.tag, stored?.tag) || null,
    status: draft.status ?? stored?.status ?? "active",
    measurements: JSON.stringify(draft.measurements) ?? stored?.measurements ?? "[]",
  };
}

export function sizeFields(
  { draft, stored }: Pair<SizeDraft, SizeRow>,
  position: number,
): SizeFields {
  const earlierPrice = draft.earlierPrice && toPoisha(draft.earlierPrice);
  return {
    name: draft.name,
    sku: orStored(draft.sku, stored?.sku) || null,
    price: toPoisha(draft.price),
    earlierPrice: orStored(earlierPrice, stored?.earlierPrice) || null,
    position,
    archived: 0,
  };
}

/** Whether the stored row lacks any of these values. */
export function differs<Fields extends object>(fields: Fields, stored: Fields): boolean {
  return (Object.keys(fields) as (keyof Fields)[]).some((key) => fields[key] !== stored[key]);
}
