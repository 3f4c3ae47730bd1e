import { CASH_LIMITS, type CashLimits, cashLimitsSchema } from "@poshak/admin-contracts/safeguards";
import type { Subject } from "../kernel/context";
import type { Database } from "../kernel/tables";

/** Undefined until the owner of an upgraded shop has decided. */
export function readCashLimits(db: Database): Promise<CashLimits | undefined> {
  return db.selectFrom("cashLimits").select(["pieces", "total"]).executeTakeFirst();
}

/** Apart from the other settings, which are public and which an older back office sends whole. */
export const cashLimitRoutes: Subject = (app, { db }) => {
  const response = { 200: cashLimitsSchema };

  app.get(
    CASH_LIMITS,
    { schema: { summary: "The limits on a shopper's cash order", response } },
    async () => (await readCashLimits(db)) ?? { pieces: null, total: null },
  );

  app.put(
    CASH_LIMITS,
    {
      config: { ownerOnly: true },
      schema: { summary: "Set the limits on a cash order", body: cashLimitsSchema, response },
    },
    async ({ body }) => {
      await db
        .insertInto("cashLimits")
        .values({ id: 1, ...body })
        .onConflict((conflict) => conflict.column("id").doUpdateSet(body))
        .execute();
      return body;
    },
  );
};
