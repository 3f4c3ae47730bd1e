import type { FileStore } from "../file-store";
import type { Migration, UntypedDatabase } from "../migrate";
import type { Entry } from "./archive";

/** All that a shop keeps, opened but not migrated. */
export interface Store {
  db: UntypedDatabase;
  files: FileStore;
  /** Every migration that this version knows. */
  migrations: readonly Migration[];
}

export interface Totals {
  rows: number;
  files: number;
}

export function addUp(totals: Totals, entry: Entry): void {
  if (entry.kind === "rows") totals.rows += entry.rows.length;
  if (entry.kind === "file") totals.files++;
}
