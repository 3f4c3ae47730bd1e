import { join } from "node:path";
import type { ShopData } from "@poshak/api/core/context";
import type { Tables } from "@poshak/api/core/tables";
import { apiMigrations } from "@poshak/api/migrations/all";
import { gatewayMigrations } from "@poshak/gateway/migrations";
import { openDatabase } from "@poshak/storage/database";
import { folderStore } from "@poshak/storage/folder-store";
import { migrate } from "@poshak/storage/migrate";
import { secretsMigration } from "@poshak/storage/secrets";
import { demoDir } from "./package-paths";
import { readSettings, type Settings } from "./settings";

/** Opens the shop's database and files, and brings them up to date. */
export async function openShop({ DATABASE_URL, DATA_DIR }: Settings): Promise<ShopData> {
  try {
    const db = await openDatabase<Tables>({ url: DATABASE_URL, dataDir: DATA_DIR });
    await migrate(db, [secretsMigration, ...apiMigrations, ...gatewayMigrations]);
    return { db, files: folderStore(join(DATA_DIR, "files")), now: Date.now, demoDir };
  } catch (cause) {
    const place = DATABASE_URL ? "DATABASE_URL" : `DATA_DIR (${DATA_DIR})`;
    const { message, code } = cause as NodeJS.ErrnoException;
    throw new Error(`Cannot open the shop at ${place}: ${message || code}`, { cause });
  }
}

/** Runs one command against the shop that the settings name. */
export async function withShop<Result>(work: (shop: ShopData) => Promise<Result>): Promise<Result> {
  const shop = await openShop(readSettings());
  try {
    return await work(shop);
  } finally {
    await shop.db.destroy();
  }
}
