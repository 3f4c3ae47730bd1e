import type { OwnPolicy, PolicyKey } from "poshak/shared/contracts/policy";
import type { ShopData } from "../core/context";
import type { Database } from "../core/tables";

export async function readPolicy(db: Database, key: PolicyKey): Promise<OwnPolicy> {
  const own = await db
    .selectFrom("policyTexts")
    .select(["text", "updatedAt"])
    .where(({ and }) => and(key))
    .executeTakeFirst();
  return own ?? null;
}

/** The page gives `updatedAt` as the effective date, so saving the same text does not move it. */
export async function savePolicy(shop: ShopData, key: PolicyKey, text: string): Promise<void> {
  if (text === "") {
    await shop.db
      .deleteFrom("policyTexts")
      .where(({ and }) => and(key))
      .execute();
    return;
  }
  const change = { text, updatedAt: shop.now() };
  await shop.db
    .insertInto("policyTexts")
    .values({ ...key, ...change })
    .onConflict((conflict) =>
      conflict
        .columns(["policy", "locale"])
        .doUpdateSet(change)
        .where("policyTexts.text", "!=", text),
    )
    .execute();
}
