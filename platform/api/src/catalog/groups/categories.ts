import type { CategoryInput } from "@poshak/admin-contracts/groups";
import { categoryPath } from "poshak/shared/contracts/menus";
import type { ApiContext } from "../../kernel/context";
import { inChunks } from "../../kernel/in-chunks";
import { Refusal } from "../../kernel/refusal";
import type { Database } from "../../kernel/tables";
import { changeCatalog, markProductsChanged } from "../products/product-changes";
import { handOverChart } from "./category-charts";
import { positionAfter, refuseTakenName, requireGroup } from "./group-rows";
import { readMenus } from "./read-menus";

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

/** Its products, archived ones too, and its links go to the category `moveTo`. */
export function deleteCategory(
  { db, announce }: Pick<ApiContext, "db" | "announce">,
  id: number,
  moveTo?: number,
): Promise<void> {
  return changeCatalog(db, async (trx) => {
    await requireGroup(trx, "categories", id);
    if ((await markCategoriesChanged(trx, [id])) > 0) {
      if (moveTo === undefined || moveTo === id) {
        const message = "Choose another category for its products.";
        throw new Refusal("not-empty", message, { problems: [{ field: "moveTo", message }] });
      }
      await requireGroup(trx, "categories", moveTo);
      await handOverChart(trx, id, moveTo);
      await trx
        .updateTable("products")
        .set({ categoryId: moveTo })
        .where("categoryId", "=", id)
        .execute();
      const [from, to] = [await addressOf(trx, id), await addressOf(trx, moveTo)];
      if (from && to) await announce(trx, "category-merged", { from, to });
    }
    await trx.deleteFrom("categories").where("id", "=", id).execute();
  });
}

async function addressOf(db: Database, id: number): Promise<string | undefined> {
  const category = db.selectFrom("categories").select("menuId").where("id", "=", id);
  const { menuId } = await category.executeTakeFirstOrThrow();
  const menu = (await readMenus(db)).find((one) => one.id === menuId);
  return menu && categoryPath(menu.path, id);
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
