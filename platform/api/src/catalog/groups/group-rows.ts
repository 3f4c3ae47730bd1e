import { nameKey } from "@poshak/admin-contracts/product-draft";
import { sql } from "kysely";
import { chunks } from "../../kernel/in-chunks";
import { notFound, Refusal } from "../../kernel/refusal";
import type { Database } from "../../kernel/tables";
import { changeCatalog } from "../products/product-changes";

type Group = "menus" | "categories" | "sections";

const NOUNS = { menus: "This menu", categories: "This category", sections: "This section" };

export async function requireGroup(db: Database, group: Group, id: number): Promise<string> {
  const row = await db.selectFrom(group).select("name").where("id", "=", id).executeTakeFirst();
  if (!row) throw notFound(NOUNS[group]);
  return row.name;
}

/** Refuses a name that a sibling has, in any case of letters. */
export function refuseTakenName(
  siblings: { id: number; name: string }[],
  { id, name }: { id?: number | undefined; name: string },
): void {
  if (!siblings.some((row) => row.id !== id && nameKey(row.name) === nameKey(name))) return;
  const message = "This name is already in use.";
  throw new Refusal("name-taken", message, { problems: [{ field: "name", message }] });
}

export function positionAfter(rows: { position: number }[]): number {
  return rows.reduce((last, row) => Math.max(last, row.position), 0) + 1;
}

export function reorder(db: Database, group: "menus" | "categories", ids: number[]): Promise<void> {
  return changeCatalog(db, async (trx) => {
    for (const chunk of chunks([...ids.entries()])) {
      const cases = chunk.map(([place, id]) => sql`when ${id} then cast(${place} as integer)`);
      const position = sql<number>`case id ${sql.join(cases, sql` `)} else position end`;
      await trx.updateTable(group).set({ position }).execute();
    }
  });
}
