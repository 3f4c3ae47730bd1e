import type { Database } from "../../kernel/tables";
import { type RunningSales, runningSales } from "../sales/running-sales";

export interface ListedCategory {
  id: number;
  name: string;
  nameBn: string | null;
  menu: string;
}

export interface SalesPeriod {
  sales: RunningSales;
  from: number;
  /** When the next sale starts or ends. */
  until: number;
}

/** By id, in the owner's order. */
export async function loadCategories(db: Database): Promise<Map<number, ListedCategory>> {
  const categories = await db
    .selectFrom("categories")
    .innerJoin("menus", "menus.id", "categories.menuId")
    .select(["categories.id", "categories.name", "categories.nameBn", "menus.name as menu"])
    .orderBy("menus.position")
    .orderBy("categories.position")
    .orderBy("categories.id")
    .execute();
  return new Map(categories.map((category) => [category.id, category]));
}

export async function loadSalesPeriod(db: Database, now: number): Promise<SalesPeriod> {
  const unfinished = await db
    .selectFrom("sales")
    .select(["startsAt", "endsAt"])
    .where("endsAt", ">", now)
    .execute();
  const changes = unfinished.map(({ startsAt, endsAt }) => (startsAt > now ? startsAt : endsAt));
  return { sales: await runningSales(db, now), from: now, until: Math.min(...changes) };
}
