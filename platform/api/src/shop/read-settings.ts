import { DEFAULT_SETTINGS } from "poshak/shared/contracts/default-settings";
import type { ShopSettings } from "poshak/shared/contracts/shop";
import type { Database } from "../core/tables";

/** One small query, never cached, so that every instance sees a change at once. */
export async function readSettings(db: Database): Promise<ShopSettings> {
  const rows = await db.selectFrom("shopSettings").select(["key", "json"]).execute();
  const stored = Object.fromEntries(rows.map(({ key, json }) => [key, JSON.parse(json)]));
  return { ...DEFAULT_SETTINGS, ...stored };
}
