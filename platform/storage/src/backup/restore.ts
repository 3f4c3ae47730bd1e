import { allowPauses } from "../database";
import { aloneInTransaction } from "../in-use";
import {
  appliedMigrations,
  applyMigrations,
  type Migration,
  migrationsNamed,
  type UntypedDatabase,
} from "../migrate";
import { tablesOf } from "../schema";
import { FORMAT, readArchive } from "./archive";
import { addUp, type Store, type Totals } from "./store";
import { writeLastId, writeRows } from "./table-rows";

/**
 * Makes the store hold the backup, brought up to this version. The database changes whole or not
 * at all. Files are only added: a key always names the same content.
 */
export async function restore(
  { db, files, migrations }: Store,
  file: string,
  { overwrite = false } = {},
): Promise<Totals> {
  const { saved, totals } = await inspect(file, migrations);
  await aloneInTransaction(db, async (trx) => {
    await allowPauses(trx);
    const present = await appliedMigrations(trx, migrations);
    if (present.length > 0 && !overwrite) {
      throw new Error(
        "There is a shop here already. Add --force to replace it and all its orders.",
      );
    }
    await dropTables(trx, present);
    await createEmptyTables(trx, saved);
    for await (const entry of readArchive(file)) {
      if (entry.kind === "rows") await writeRows(trx, entry.table, entry.rows);
      if (entry.kind === "counter") await writeLastId(trx, entry.table, entry.lastId);
      if (entry.kind === "file") await files.put(entry.key, Buffer.from(entry.base64, "base64"));
    }
    await applyMigrations(trx, migrations);
  });
  return totals;
}

/** Reads the whole file before anything is touched. */
async function inspect(
  file: string,
  known: readonly Migration[],
): Promise<{ saved: Migration[]; totals: Totals }> {
  const totals = { rows: 0, files: 0 };
  let names: string[] = [];
  for await (const entry of readArchive(file)) {
    addUp(totals, entry);
    if (entry.kind !== "poshak-backup") continue;
    if (entry.format > FORMAT) {
      throw new Error("This backup was written by a newer Poshak. Upgrade Poshak to restore it.");
    }
    names = entry.migrations;
  }
  return { saved: migrationsNamed(names, known), totals };
}

async function dropTables(trx: UntypedDatabase, migrations: Migration[]): Promise<void> {
  for (const { name } of (await tablesOf(migrations)).reverse()) {
    await trx.withoutPlugins().schema.dropTable(name).execute();
  }
  await trx.schema.dropTable("migrations").ifExists().execute();
}

/** Without the rows that migrations start a shop with: the backup has its own. */
async function createEmptyTables(trx: UntypedDatabase, migrations: Migration[]): Promise<void> {
  await applyMigrations(trx, migrations);
  for (const { name } of (await tablesOf(migrations)).reverse()) {
    await trx.withoutPlugins().deleteFrom(name).execute();
  }
}
