import { menuPath, menuTitle } from "poshak/shared/contracts/menu-address";
import { banglaTerm } from "poshak/shared/text/bangla-terms";
import type { Database } from "../../kernel/tables";

export interface Menu {
  id: number;
  /** In capitals, as products and the core calls name it. */
  name: string;
  /** As links show it. */
  title: string;
  /** The owner's, or else the usual word for the name. */
  nameBn: string | null;
  slug: string;
  /** The address of its page, percent-encoded. */
  path: string;
  /** The part that has put a route over its slug. */
  coveredBy: string | null;
  comingSoon: boolean;
  /** It has a product on sale, or is Coming Soon. */
  linked: boolean;
}

/** In the owner's order. */
export async function readMenus(db: Database): Promise<Menu[]> {
  const goods = db
    .selectFrom("categories")
    .select("menuId")
    .where(({ exists, selectFrom }) =>
      exists(
        selectFrom("products")
          .select("products.id")
          .whereRef("categoryId", "=", "categories.id")
          .where("status", "=", "active"),
      ),
    );
  const filled = new Set((await goods.execute()).map(({ menuId }) => menuId));
  const rows = await db
    .selectFrom("menus")
    .leftJoin("routedSlugs", "routedSlugs.slug", "menus.slug")
    .selectAll("menus")
    .select("routedSlugs.part")
    .orderBy("position")
    .orderBy("id")
    .execute();
  return rows.map(({ id, name, nameBn, slug, part, comingSoon }) => ({
    id,
    name,
    title: menuTitle(name),
    nameBn: nameBn ?? (banglaTerm(name) === name ? null : banglaTerm(name)),
    slug,
    path: menuPath(slug, part !== null),
    coveredBy: part,
    comingSoon: comingSoon === 1,
    linked: comingSoon === 1 || filled.has(id),
  }));
}
