import type { CategoryInput } from "poshak/shared/contracts/admin-groups";
import { inChunks } from "../../core/in-chunks";
import { Refusal } from "../../core/refusal";
import type { Database } from "../../core/tables";
import { changeCatalog, markProductsChanged } from "../product-changes";
import { positionAfter, refuseTakenName, requireGroup } from "./group-rows";

/** Adds a category, or with `id` renames it or moves it to another menu. */
export function saveCategory(
  db: Database,
  { id, menuId, name, nameBn }: CategoryInput & { id?: number },
): Promise<{ id: number }> {
  return changeCatalog(db, async (trx) => {
    await requireGroup(trx, "menus", menuId);
    const siblings = await trx
      .selectFrom("categories")
      .selectAll()
      .where("menuId", "=", menuId)
      .execute();
    refuseTakenName(siblings, { id, name });
    const position = siblings.find((row) => row.id === id)?.position ?? positionAfter(siblings);
    const values = { menuId, name, nameBn: nameBn || null, position };
    if (id === undefined) {
      return trx.insertInto("categories").values(values).returning("id").executeTakeFirstOrThrow();
    }
    await requireGroup(trx, "categories", id);
    await markCategoriesChanged(trx, [id]);
    await trx.updateTable("categories").set(values).where("id", "=", id).execute();
    return { id };
  });
}

/** Its products, archived ones too, go to the category `moveTo`. */
export function deleteCategory(db: Database, id: number, moveTo?: number): Promise<void> {
  return changeCatalog(db, async (trx) => {
    await requireGroup(trx, "categories", id);
    if ((await markCategoriesChanged(trx, [id])) > 0) {
      if (moveTo === undefined || moveTo === id) {
        const message = "Choose another category for its products.";
        throw new Refusal("not-empty", message, { problems: [{ field: "moveTo", message }] });
      }
      await requireGroup(trx, "categories", moveTo);
      await trx
        .updateTable("products")
        .set({ categoryId: moveTo })
        .where("categoryId", "=", id)
        .execute();
    }
    await trx.deleteFrom("categories").where("id", "=", id).execute();
  });
}

/** Products are found by their category's name too. Gives how many these categories hold. */
export async function markCategoriesChanged(trx: Database, categoryIds: number[]): Promise<number> {
  const products = await inChunks(categoryIds, (ids) =>
    trx.selectFrom("products").select("id").where("categoryId", "in", ids).execute(),
  );
  const productIds = products.map((product) => product.id);
  await markProductsChanged(trx, productIds);
  return productIds.length;
}
