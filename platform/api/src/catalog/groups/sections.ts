import type { SectionInput } from "@poshak/admin-contracts/groups";
import type { ProductRow } from "@poshak/admin-contracts/products";
import { NEW_ARRIVAL_SECTION } from "poshak/shared/contracts/product-list";
import { inChunks } from "../../kernel/in-chunks";
import { Refusal } from "../../kernel/refusal";
import type { Database } from "../../kernel/tables";
import { requireProducts } from "../products/change-product";
import { changeCatalog, markProductsChanged } from "../products/product-changes";
import { productRows } from "../products/product-rows";
import { refuseTakenName, requireGroup } from "./group-rows";

/** Adds a section, or with `id` renames it. */
export function saveSection(
  db: Database,
  { id, name, nameBn }: SectionInput & { id?: number },
): Promise<{ id: number }> {
  const values = { name, nameBn: nameBn || null };
  return changeCatalog(db, async (trx) => {
    refuseTakenName(await trx.selectFrom("sections").selectAll().execute(), { id, name });
    if (id === undefined) {
      return trx.insertInto("sections").values(values).returning("id").executeTakeFirstOrThrow();
    }
    await requireGroup(trx, "sections", id);
    await trx.updateTable("sections").set(values).where("id", "=", id).execute();
    return { id };
  });
}

export function deleteSection(db: Database, id: number): Promise<void> {
  return changeCatalog(db, async (trx) => {
    if (id === NEW_ARRIVAL_SECTION) {
      throw new Refusal("fixed-section", "The home page shows this section, so it must stay.");
    }
    await replaceProducts(trx, id, []);
    await trx.deleteFrom("sections").where("id", "=", id).execute();
  });
}

export async function listSectionProducts(db: Database, id: number): Promise<ProductRow[]> {
  return productRows(db, await memberIds(db, id));
}

export function setSectionProducts(db: Database, id: number, productIds: number[]): Promise<void> {
  return changeCatalog(db, (trx) => replaceProducts(trx, id, [...new Set(productIds)]));
}

async function replaceProducts(trx: Database, sectionId: number, ids: number[]): Promise<void> {
  const before = new Set(await memberIds(trx, sectionId));
  const after = new Set(ids);
  await requireProducts(trx, ids);
  // A product form that is open knows its sections, and must not silently undo this.
  const joinedOrLeft = [...before, ...after].filter((id) => before.has(id) !== after.has(id));
  await markProductsChanged(trx, joinedOrLeft);
  await trx.deleteFrom("sectionProducts").where("sectionId", "=", sectionId).execute();
  await inChunks(
    ids.map((productId, position) => ({ sectionId, productId, position })),
    (rows) => trx.insertInto("sectionProducts").values(rows).execute(),
  );
}

async function memberIds(db: Database, sectionId: number): Promise<number[]> {
  await requireGroup(db, "sections", sectionId);
  const rows = await db
    .selectFrom("sectionProducts")
    .select("productId")
    .where("sectionId", "=", sectionId)
    .orderBy("position")
    .execute();
  return rows.map((row) => row.productId);
}
