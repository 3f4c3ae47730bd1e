import { NEW_ARRIVAL_SECTION } from "poshak/shared/contracts/product-list";
import { sectionPath } from "poshak/shared/contracts/product-path";
import type { Shop, ShopLink } from "poshak/shared/contracts/shop";
import type { Database } from "../../kernel/tables";
import { showsDemo } from "../products/shows-demo";
import { readMenus } from "./read-menus";

type Navigation = Pick<Shop, "menus" | "newArrival" | "demo">;

/** The frame's links. Every page asks for them, so they are read once for each revision. */
export function navigationOf(db: Database): () => Promise<Navigation> {
  const head = db.selectFrom("catalogRevision").select("revision").compile();
  let known: { revision: number | undefined; links: Navigation } | undefined;
  return async () => {
    const revision = (await db.executeQuery(head)).rows[0]?.revision;
    if (known && known.revision === revision) return known.links;
    const links = {
      menus: await menuLinks(db),
      newArrival: await newArrivalLink(db),
      demo: (await showsDemo(db)) || undefined,
    };
    known = { revision, links };
    return links;
  };
}

async function menuLinks(db: Database): Promise<ShopLink[]> {
  const menus = (await readMenus(db)).filter(({ linked }) => linked);
  return menus.map(({ title, nameBn, path, comingSoon }) => ({
    name: title,
    nameBn: nameBn ?? undefined,
    path,
    comingSoon: comingSoon || undefined,
  }));
}

async function newArrivalLink(db: Database): Promise<ShopLink | undefined> {
  const section = await db
    .selectFrom("sections")
    .innerJoin("sectionProducts", "sectionId", "sections.id")
    .innerJoin("products", "products.id", "productId")
    .select(["sections.name", "sections.nameBn"])
    .where("sections.id", "=", NEW_ARRIVAL_SECTION)
    .where("status", "=", "active")
    .limit(1)
    .executeTakeFirst();
  if (!section) return undefined;
  const { name, nameBn } = section;
  return { name, nameBn: nameBn ?? undefined, path: sectionPath(name, NEW_ARRIVAL_SECTION) };
}
