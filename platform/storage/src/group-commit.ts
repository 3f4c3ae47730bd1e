import { setImmediate as nextTurn } from "node:timers/promises";
import { CompiledQuery, type Kysely, type Transaction } from "kysely";
import { isPostgres } from "./database";

/** Bounds how long one group keeps the database from everything else. */
const MAX_GROUP = 32;

const SAVEPOINT = CompiledQuery.raw("savepoint member");
const UNDO = CompiledQuery.raw("rollback to member");
const RELEASE = CompiledQuery.raw("release member");

type Work<Tables, Result> = (trx: Transaction<Tables>) => Promise<Result>;

export type Transact<Tables> = <Result>(work: Work<Tables, Result>) => Promise<Result>;

interface Member<Tables> {
  /** Resolves to a function that hands the caller its result. */
  work: Work<Tables, () => void>;
  reject(error: unknown): void;
}

/**
 * Transactions that share one sync to disk with others that arrive at the same moment, as
 * PostgreSQL's do by themselves. Each is whole or undone by itself, and no caller hears of its
 * outcome before the commit. If the commit fails, all of the group fail.
 */
export function groupCommits<Tables>(db: Kysely<Tables>): Transact<Tables> {
  if (isPostgres(db)) return (work) => db.transaction().execute(work);
  let forming: Member<Tables>[] = [];

  async function commitSoon(group: Member<Tables>[]): Promise<void> {
    await nextTurn();
    if (forming === group) forming = [];
    try {
      const answers = await db.transaction().execute((trx) => runEach(trx, group));
      for (const answer of answers) answer();
    } catch (error) {
      for (const { reject } of group) reject(error);
    }
  }

  return (work) =>
    new Promise((resolve, reject) => {
      if (forming.length === MAX_GROUP) forming = [];
      forming.push({ work: (trx) => work(trx).then((result) => () => resolve(result)), reject });
      if (forming.length === 1) void commitSoon(forming);
    });
}

async function runEach<Tables>(
  trx: Transaction<Tables>,
  group: Member<Tables>[],
): Promise<(() => void)[]> {
  const answers: (() => void)[] = [];
  for (const { work, reject } of group) {
    await trx.executeQuery(SAVEPOINT);
    try {
      answers.push(await work(trx));
    } catch (error) {
      // This fails if the error ended the whole transaction, as a full disk does.
      await trx.executeQuery(UNDO).catch(() => Promise.reject(error));
      answers.push(() => reject(error));
    }
    await trx.executeQuery(RELEASE);
  }
  return answers;
}
