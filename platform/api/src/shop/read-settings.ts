import { DEFAULT_SETTINGS } from "poshak/shared/contracts/default-settings";
import type { ShopSettings } from "poshak/shared/contracts/shop";
import { precompiled } from "../core/precompiled";
import type { Database } from "../core/tables";

const selectSetting = precompiled((db, { key }: { key: keyof ShopSettings }) =>
  db.selectFrom("shopSettings").select("json").where("key", "=", key),
);

/** One small query, never cached, so that every instance sees a change at once. */
export async function readSettings(db: Database): Promise<ShopSettings> {
  const rows = await db.selectFrom("shopSettings").select(["key", "json"]).execute();
  const stored = Object.fromEntries(rows.map(({ key, json }) => [key, JSON.parse(json)]));
  return { ...DEFAULT_SETTINGS, ...stored };
}

export async function readSetting<Key extends keyof ShopSettings>(
  db: Database,
  key: Key,
): Promise<ShopSettings[Key]> {
  const [stored] = await selectSetting(db, { key });
  return stored ? JSON.parse(stored.json) : DEFAULT_SETTINGS[key];
}
