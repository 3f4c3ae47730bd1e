import type { OwnersChoices } from "@poshak/admin-contracts/adverts";
import type { SettingsChange } from "@poshak/admin-contracts/settings-change";
import type { Database } from "../kernel/tables";
import type { StoredSettings } from "./read-settings";

/** Keys are stored apart, so that two people who save different ones undo nothing. */
export async function saveSettings(
  db: Database,
  change: SettingsChange | Pick<StoredSettings, "promises" | "vat"> | Partial<OwnersChoices>,
): Promise<void> {
  const rows = Object.entries(change).map(([key, value]) => ({
    key,
    json: JSON.stringify(value),
    demo: 0 as const,
  }));
  if (rows.length === 0) return;
  await db
    .insertInto("shopSettings")
    .values(rows)
    .onConflict((conflict) =>
      conflict.column("key").doUpdateSet(({ ref }) => ({ json: ref("excluded.json"), demo: 0 })),
    )
    .execute();
}
