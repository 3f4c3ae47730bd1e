import { isDeepStrictEqual } from "node:util";
import type { ProductDraft } from "@poshak/admin-contracts/product-draft";
import { inChunks } from "../../kernel/in-chunks";
import type { Database } from "../../kernel/tables";
import { sharedCost } from "./costs";
import { freeSizeNames } from "./former-size-names";
import { type ColourPlan, type Pair, planColours, sizeFields } from "./plan-product";
import type { StoredProduct } from "./stored-products";
import { withIds, writeRows } from "./write-rows";

export interface WrittenProduct extends Pair<ProductDraft, StoredProduct> {
  id: number;
}

/** Writes colours, pictures and sizes, and gives the stock counts that the drafts ask for. */
export async function writeVariants(
  trx: Database,
  products: WrittenProduct[],
  now: number,
): Promise<{ sizeId: number; stock: number }[]> {
  const colourRows = products.flatMap(({ id: productId, draft, stored }) =>
    planColours(draft, stored).map((colour, position) => ({
      ...colour,
      values: { productId, name: colour.draft.name, position, archived: 0 },
    })),
  );
  const colours = withIds(colourRows, await writeRows(trx, "colours", colourRows));
  const usualCosts = new Map(products.map(({ id, stored }) => [id, sharedCost(stored)]));
  const sizeRows = colours.flatMap(({ id: colourId, values: { productId }, sizes }) =>
    sizes.map((size, position) => ({
      ...size,
      values: {
        productId,
        colourId,
        ...sizeFields(size, position, usualCosts.get(productId) ?? null),
      },
    })),
  );
  await freeSizeNames(trx, colours, now);
  const sizes = withIds(sizeRows, await writeRows(trx, "sizes", sizeRows));

  const storedColours = products.flatMap(({ stored }) => stored?.colours ?? []);
  const storedSizes = storedColours.flatMap((colour) => colour.sizes);
  await archiveRest(trx, "colours", storedColours, colours);
  await archiveRest(trx, "sizes", storedSizes, sizes);
  await writePictures(trx, colours);

  return sizes.flatMap(({ id, draft: { stock } }) =>
    stock === undefined ? [] : [{ sizeId: id, stock }],
  );
}

/** Orders and the stock ledger refer to colours and sizes, so none is ever deleted. */
async function archiveRest(
  trx: Database,
  table: "colours" | "sizes",
  stored: { id: number; archived: number }[],
  kept: { id: number }[],
): Promise<void> {
  const keptIds = new Set(kept.map((row) => row.id));
  const dropped = stored.filter((row) => !row.archived && !keptIds.has(row.id));
  await inChunks(
    dropped.map((row) => row.id),
    (ids) => trx.updateTable(table).set({ archived: 1 }).where("id", "in", ids).execute(),
  );
}

async function writePictures(
  trx: Database,
  colours: (ColourPlan & { id: number })[],
): Promise<void> {
  const changed = colours.filter(
    ({ draft, stored }) => draft.pictures && !isDeepStrictEqual(draft.pictures, stored?.pictures),
  );
  await inChunks(
    changed.filter((colour) => colour.stored).map((colour) => colour.id),
    (ids) => trx.deleteFrom("pictures").where("colourId", "in", ids).execute(),
  );
  const pictures = changed.flatMap(({ id: colourId, draft }) =>
    [...new Set(draft.pictures)].map((url, position) => ({ colourId, url, position })),
  );
  await inChunks(pictures, (rows) => trx.insertInto("pictures").values(rows).execute());
}
