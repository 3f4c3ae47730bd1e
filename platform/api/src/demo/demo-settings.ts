import { SAMPLES, withoutSamples } from "@poshak/admin-contracts/sample-settings";
import type { Database } from "../kernel/tables";
import { readStoredSettings } from "../shop/read-settings";
import { saveSettings } from "../shop/save-settings";

export async function addDemoSettings(db: Database): Promise<void> {
  const rows = Object.entries(SAMPLES).map(([key, value]) => ({
    key,
    json: JSON.stringify(value),
    demo: 1 as const,
  }));
  await db
    .insertInto("shopSettings")
    .values(rows)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Goes field by field, because saving one field saves the samples beside it too. */
export async function removeDemoSettings(db: Database): Promise<void> {
  const cleared = withoutSamples(await readStoredSettings(db));
  await saveSettings(db, cleared);
  for (const [key, fields] of Object.entries(cleared)) {
    if (Object.values(fields).some(Boolean)) continue;
    await db.deleteFrom("shopSettings").where("key", "=", key).execute();
  }
}
