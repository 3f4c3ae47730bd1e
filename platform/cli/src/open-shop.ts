import { apiMigrations } from "@poshak/api/app/migrations/all";
import type { ShopData } from "@poshak/api/kernel/context";
import type { Tables } from "@poshak/api/kernel/tables";
import { gatewayMigrations } from "@poshak/gateway/migrations";
import type { Store } from "@poshak/storage/backup/store";
import { type DatabaseLocation, openDatabase } from "@poshak/storage/database";
import {
  appliedMigrations,
  type Migration,
  migrate,
  type UntypedDatabase,
} from "@poshak/storage/migrate";
import { secretsMigration } from "@poshak/storage/secrets";
import { openFiles } from "./open-files";
import { demoDir } from "./package-paths";
import { readSettings, type Settings } from "./settings";

export const migrations: Migration[] = [secretsMigration, ...apiMigrations, ...gatewayMigrations];

/** Opens the shop's database and files, and brings them up to date. */
export async function openShop(settings: Settings, onNew?: () => void): Promise<ShopData> {
  const files = await openFiles(settings);
  try {
    const db = await openDatabase<Tables>(databaseOf(settings));
    const applied = await appliedMigrations(db as unknown as UntypedDatabase, migrations);
    await migrate(db, migrations);
    if (applied.length === 0) onNew?.();
    return { db, files, now: Date.now, demoDir };
  } catch (cause) {
    const { message, code } = cause as NodeJS.ErrnoException;
    throw new Error(`Cannot open the shop at ${placeOf(settings)}: ${message || code}`, { cause });
  }
}

/** Runs one command against the shop that the settings name. */
export async function withShop<Result>(work: (shop: ShopData) => Promise<Result>): Promise<Result> {
  const settings = readSettings();
  // Run in the wrong folder, a command would otherwise seem to have worked.
  const shop = await openShop(settings, () =>
    console.error(`There was no shop at ${placeOf(settings)}, so this is a new, empty one.`),
  );
  return work(shop).finally(() => shop.db.destroy());
}

/** Like `withShop`, but leaves the data at the version that it has. */
export async function withStore<Result>(
  work: (store: Store) => Promise<Result>,
  settings: Settings = readSettings(),
): Promise<Result> {
  const files = await openFiles(settings);
  const store: Store = { db: await openDatabase(databaseOf(settings)), files, migrations };
  return work(store).finally(() => store.db.destroy());
}

export function databaseOf({ DATABASE_URL, DATA_DIR }: Settings): DatabaseLocation {
  return { url: DATABASE_URL, dataDir: DATA_DIR };
}

function placeOf({ DATABASE_URL, DATA_DIR }: Settings): string {
  return DATABASE_URL ? "DATABASE_URL" : `DATA_DIR (${DATA_DIR})`;
}
