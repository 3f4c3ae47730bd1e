import type { SettingTexts } from "poshak/internal/federation/grant";
import type { GatewayDatabase } from "../tables";

/** The values that this shop has set, by part. They belong to no release. */
export type StoredSettings = ReadonlyMap<string, SettingTexts>;

/** Values that someone wants for one part, by name. Null returns to the default. */
export interface Assignment {
  part: string;
  values: Record<string, string | null>;
}

export interface SettingChange {
  part: string;
  /** The one that the value was checked against, for the history. */
  release: string;
  name: string;
  text: string | null;
}

export async function readStoredSettings(db: GatewayDatabase): Promise<StoredSettings> {
  const rows = await db.selectFrom("partSettings").selectAll().orderBy("name").execute();
  const stored = new Map<string, SettingTexts>();
  for (const { part, name, text } of rows) stored.set(part, { ...stored.get(part), [name]: text });
  return stored;
}

export function withAssignment(stored: StoredSettings, assignment?: Assignment): StoredSettings {
  if (!assignment) return stored;
  const { part, values } = assignment;
  const kept = Object.entries({ ...stored.get(part), ...values }).flatMap(([name, text]) =>
    text === null ? [] : [[name, text]],
  );
  return new Map(stored).set(part, Object.fromEntries(kept));
}

export async function writeSetting(
  db: GatewayDatabase,
  { part, name, text }: SettingChange,
): Promise<void> {
  await db
    .deleteFrom("partSettings")
    .where((eb) => eb.and({ part, name }))
    .execute();
  if (text !== null) await db.insertInto("partSettings").values({ part, name, text }).execute();
}
