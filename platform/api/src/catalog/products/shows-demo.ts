import type { Database } from "../../kernel/tables";

/** Whether shoppers can see any of the demo's products. */
export async function showsDemo(db: Database): Promise<boolean> {
  const demo = await db
    .selectFrom("products")
    .select("id")
    .where("isDemo", "=", 1)
    .where("status", "=", "active")
    .limit(1)
    .executeTakeFirst();
  return demo !== undefined;
}
