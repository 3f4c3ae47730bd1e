import { appliedMigrations } from "@poshak/storage/migrate";
import { tablesOf } from "@poshak/storage/schema";
import { onTestFinished } from "vitest";
import { temporaryLocation } from "../../storage/test/temporary-location";
import { withStore } from "../src/open-shop";
import { readSettings, type Settings } from "../src/settings";

/** Settings for a place with no shop yet: on the engine under test, or else on SQLite. */
export async function newPlace({ sqlite = false } = {}) {
  const { dataDir, url, remove } = await temporaryLocation(sqlite ? "" : undefined);
  onTestFinished(remove);
  return readSettings({ DATA_DIR: dataDir, DATABASE_URL: url });
}

/** Every row and file, in an order that both engines share. */
export function contentsOf(settings: Settings) {
  return withStore(async ({ db, files, migrations }) => {
    const tables: Record<string, object[]> = {};
    for (const { name } of await tablesOf(await appliedMigrations(db, migrations))) {
      const rows = await db.selectFrom(name).selectAll().execute();
      tables[name] = rows.sort((a, b) => (JSON.stringify(a) < JSON.stringify(b) ? -1 : 1));
    }
    const keys = await files.list();
    return {
      tables,
      files: await Promise.all(
        keys.map(async (key) => [key, (await files.get(key))?.toString("base64")]),
      ),
    };
  }, settings);
}
