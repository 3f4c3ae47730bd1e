import { nameKey } from "@poshak/admin-contracts/product-draft";
import { inChunks } from "../../kernel/in-chunks";
import type { Database } from "../../kernel/tables";
import type { ColourPlan } from "./plan-product";
import type { SizeRow } from "./stored-products";
import type { ProductsTables } from "./tables";

export type FormerSizeName = ProductsTables["formerSizeNames"];

/**
 * Records and frees the names that sizes are about to lose. A name is unique in its colour, so a
 * size is parked under one that holds its id. A removed size whose name is taken stays so.
 */
export async function freeSizeNames(
  trx: Database,
  colours: ColourPlan[],
  renamedAt: number,
): Promise<void> {
  for (const { id: sizeId, colourId, name } of colours.flatMap(sizesLosingTheirName)) {
    await trx
      .insertInto("formerSizeNames")
      .values({ colourId, name, sizeId, renamedAt })
      .onConflict((conflict) => conflict.columns(["colourId", "name"]).doUpdateSet({ renamedAt }))
      .execute();
    await trx
      .updateTable("sizes")
      .set({ name: name + parkingMark(sizeId) })
      .where("id", "=", sizeId)
      .execute();
  }
}

const parkingMark = (sizeId: number): string => ` #${sizeId}`;

/** A size's name as staff knew it, even if it is parked. */
export function unparkedName(name: string, sizeId: number): string {
  const mark = parkingMark(sizeId);
  return name.endsWith(mark) ? `${name.slice(0, -mark.length)} (removed)` : name;
}

function sizesLosingTheirName({ stored, sizes }: ColourPlan): SizeRow[] {
  const newNames = new Map(sizes.map((size) => [size.stored, size.draft.name]));
  const taken = new Set(sizes.map(({ draft }) => nameKey(draft.name)));
  return (stored?.sizes ?? []).filter((row) =>
    newNames.has(row) ? newNames.get(row) !== row.name : taken.has(nameKey(row.name)),
  );
}

export function readFormerSizeNames(db: Database, colourIds: number[]): Promise<FormerSizeName[]> {
  return inChunks(colourIds, (ids) =>
    db.selectFrom("formerSizeNames").selectAll().where("colourId", "in", ids).execute(),
  );
}
