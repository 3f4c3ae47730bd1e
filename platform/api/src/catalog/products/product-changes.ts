import { inChunks } from "../../kernel/in-chunks";
import type { Database } from "../../kernel/tables";

export interface ProductChanges {
  /** Pass this as `since` next time. */
  revision: number;
  productIds: number[];
}

/**
 * Runs alone among the catalogue's writers, in `db` if that is a transaction, and tells every
 * instance to read the catalogue again.
 */
export function changeCatalog<Result>(
  db: Database,
  change: (trx: Database, revision: number) => Promise<Result>,
): Promise<Result> {
  const locked = async (trx: Database): Promise<Result> => change(trx, await nextRevision(trx));
  return db.isTransaction ? locked(db) : db.transaction().execute(locked);
}

/**
 * Takes the catalogue's write lock until `trx` ends. Revisions therefore commit in order, which
 * ids from a PostgreSQL sequence do not, and a reader that has seen one has seen all before it.
 */
async function nextRevision(trx: Database): Promise<number> {
  const { revision } = await trx
    .updateTable("catalogRevision")
    .set((eb) => ({ revision: eb("revision", "+", 1) }))
    .returning("revision")
    .executeTakeFirstOrThrow();
  return revision;
}

/** Call it before the transaction's other writes, so that locks are always taken in one order. */
export async function markProductsChanged(trx: Database, productIds: number[]): Promise<void> {
  const revision = await nextRevision(trx);
  await inChunks(productIds, (ids) =>
    trx.updateTable("products").set({ revision }).where("id", "in", ids).execute(),
  );
}

/** The products created or changed after a revision; all of them after -1. Stock is no change. */
export async function productChangesSince(db: Database, since: number): Promise<ProductChanges> {
  const rows = await db
    .selectFrom("products")
    .select(["id", "revision"])
    .where("revision", ">", since)
    .execute();
  return {
    revision: rows.reduce((latest, row) => Math.max(latest, row.revision), since),
    productIds: rows.map((row) => row.id),
  };
}
