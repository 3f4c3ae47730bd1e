import type { OwnersChoices } from "@poshak/admin-contracts/adverts";
import { lookDocument } from "@poshak/admin-contracts/look";
import { withoutSamples } from "@poshak/admin-contracts/sample-settings";
import type { VatSettings } from "@poshak/admin-contracts/vat-settings";
import { DEFAULT_SETTINGS } from "poshak/shared/contracts/default-settings";
import type { Shop, ShopSettings } from "poshak/shared/contracts/shop";
import { readDocument } from "../documents/read-documents";
import type { Database } from "../kernel/tables";

/** Promises, adverts and VAT have calls of their own, so no save of the other settings touches them. */
export type StoredSettings = ShopSettings &
  Pick<Shop, "promises"> &
  Partial<OwnersChoices & { vat: VatSettings }>;

/** The samples among the defaults come with the demo. */
const UNSET: StoredSettings = { ...DEFAULT_SETTINGS, ...withoutSamples(DEFAULT_SETTINGS) };

/** With the published look's logo. */
export async function readSettings(db: Database): Promise<StoredSettings> {
  const stored = await readStoredSettings(db);
  const look = await readDocument(db, lookDocument, "published");
  return { ...stored, logo: look?.logo ?? stored.logo };
}

/** One small query, never cached, so that every instance sees a change at once. */
export async function readStoredSettings(db: Database): Promise<StoredSettings> {
  const rows = await db.selectFrom("shopSettings").select(["key", "json"]).execute();
  const stored = Object.fromEntries(rows.map(({ key, json }) => [key, JSON.parse(json)]));
  return { ...UNSET, ...stored };
}

export async function readSetting<Key extends keyof StoredSettings>(
  db: Database,
  key: Key,
): Promise<StoredSettings[Key]> {
  const stored = await db
    .selectFrom("shopSettings")
    .select("json")
    .where("key", "=", key)
    .executeTakeFirst();
  return stored ? JSON.parse(stored.json) : UNSET[key];
}
