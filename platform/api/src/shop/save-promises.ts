import { isDeepStrictEqual } from "node:util";
import { type Promises, promisesOf } from "poshak/shared/contracts/promises";
import type { ShopData } from "../kernel/context";
import type { Database } from "../kernel/tables";
import { saveSettings } from "./save-settings";

/** Policies give `since` as their effective date, so saving the same promises does not move it. */
export function savePromises({ db, now }: ShopData, change: Partial<Promises>): Promise<void> {
  return db.transaction().execute(async (trx) => {
    const stored = await lockPromises(trx, now());
    const promises = { ...stored, ...change };
    if (isDeepStrictEqual(promises, stored)) return;
    await saveSettings(trx, { promises: { ...promises, since: now() } });
  });
}

/** The first save stores the standard ones, so that there is a row to lock. */
async function lockPromises(trx: Database, since: number): Promise<Promises> {
  const { json } = await trx
    .insertInto("shopSettings")
    .values({ key: "promises", json: JSON.stringify({ ...promisesOf({}), since }), demo: 0 })
    .onConflict((conflict) => conflict.column("key").doUpdateSet({ demo: 0 }))
    .returning("json")
    .executeTakeFirstOrThrow();
  return JSON.parse(json);
}
