import { allowPauses } from "../database";
import type { FileStore } from "../file-store";
import { appliedMigrations, type Migration, type UntypedDatabase } from "../migrate";
import { tablesOf } from "../schema";
import { type Entry, FORMAT, writeArchive } from "./archive";
import { addUp, type Store, type Totals } from "./store";
import { readLastId, readRows } from "./table-rows";

/** Writes the database as it is at one moment, and every file. It holds up no sale. */
export async function backUp({ db, files, migrations }: Store, file: string): Promise<Totals> {
  const totals = { rows: 0, files: 0 };
  async function* entries(): AsyncGenerator<Entry> {
    // A file is stored before any row names it, so reading the files last misses none.
    for (const part of [snapshot(db, migrations), fileEntries(files)]) {
      for await (const entry of part) {
        addUp(totals, entry);
        yield entry;
      }
    }
    yield { kind: "end" };
  }
  await writeArchive(file, entries());
  return totals;
}

async function* snapshot(db: UntypedDatabase, known: readonly Migration[]): AsyncGenerator<Entry> {
  const trx = await db
    .startTransaction()
    .setAccessMode("read only")
    .setIsolationLevel("repeatable read")
    .execute();
  try {
    await allowPauses(trx);
    const applied = await appliedMigrations(trx, known);
    if (applied.length === 0) throw new Error("There is no shop here to back up.");
    yield { kind: "poshak-backup", format: FORMAT, migrations: applied.map(({ name }) => name) };
    for (const table of await tablesOf(applied)) {
      for await (const rows of readRows(trx, table))
        yield { kind: "rows", table: table.name, rows };
      if (!table.hasCounter) continue;
      yield { kind: "counter", table: table.name, lastId: await readLastId(trx, table.name) };
    }
  } finally {
    await trx.rollback().execute();
  }
}

async function* fileEntries(files: FileStore): AsyncGenerator<Entry> {
  for (const key of await files.list()) {
    // An old release may be pruned meanwhile.
    const content = await files.get(key);
    if (content) yield { kind: "file", key, base64: content.toString("base64") };
  }
}
