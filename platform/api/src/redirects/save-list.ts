import { setImmediate as nextTurn } from "node:timers/promises";
import {
  REDIRECT_LIMITS,
  type RedirectInput,
  type RedirectReport,
} from "@poshak/admin-contracts/redirects";
import type { ApiContext } from "../kernel/context";
import { chunks } from "../kernel/in-chunks";
import { Refusal } from "../kernel/refusal";
import type { Database, Tables } from "../kernel/tables";
import { parseAddress } from "./address";
import type { Destinations } from "./destinations";
import { tryRedirect } from "./try-redirect";
import { hostOf, type NewRedirect } from "./typed-address";
import { refuseLoop, tooManyRedirects, understand } from "./write-redirects";

/** Trying one takes a render or two. The list of redirects tries the rest as it shows them. */
const MOST_TRIED = 50;
const ROWS_TO_A_TURN = 100;
const READ_AT_ONCE = 2000;

export interface RedirectList {
  rows: (RedirectInput & { row: number })[];
  /** The rows that could not be read. */
  skipped: number;
  warnings: RedirectReport["warnings"];
}

type Stored = Pick<Tables["redirects"], "target" | "author">;

/** Saves the rows that make sense and reports the rest. Saving a list again changes nothing. */
export async function saveList(
  context: ApiContext,
  destinations: Destinations,
  { rows, skipped, warnings }: RedirectList,
  shopUrls: string[],
): Promise<RedirectReport> {
  const report = { added: 0, changed: 0, unchanged: 0, skipped, warnings };
  const stored = await readAll(context.db);
  const oldHosts = new Set(rows.flatMap(({ from }) => hostOf(from) ?? []));
  const ownUrls = [...shopUrls, ...[...oldHosts].slice(0, 10).map((host) => `https://${host}`)];
  const rowOf = new Map<string, number>();
  const changes: NewRedirect[] = [];

  async function take(typed: RedirectList["rows"][number]): Promise<void> {
    const redirect = await understand(typed, ownUrls, destinations);
    const { key, source, target } = redirect;
    const [earlier, before] = [rowOf.get(key), stored.get(key)];
    if (earlier) throw skip(`Row ${earlier} has the same old address, and is used.`);
    if (before?.target !== target) {
      if (before?.author === "owner") throw skip("Your own redirect from this address is kept.");
      if (await destinations.isProductOnSale(parseAddress(source))) {
        throw skip("An imported product has this old address, and visitors are sent to it.");
      }
      await refuseLoop(redirect, (other) => stored.get(other)?.target);
      stored.set(key, { target, author: "file" });
      changes.push(redirect);
    }
    rowOf.set(key, typed.row);
    if (before?.target === target) report.unchanged++;
    else report[before ? "changed" : "added"]++;
  }

  for (const [index, typed] of rows.entries()) {
    if (index % ROWS_TO_A_TURN === 0) await nextTurn();
    await take(typed).catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
      report.skipped++;
      warnings.push({ row: typed.row, message: `Skipped. ${error.message}` });
    });
  }
  if (stored.size > REDIRECT_LIMITS.redirects) throw tooManyRedirects();
  await write(context.db, changes);

  for (const change of changes.slice(0, MOST_TRIED)) {
    const { fault } = await tryRedirect(context, destinations, { ...change, author: "file" });
    if (fault) warnings.push({ row: rowOf.get(change.key) ?? 0, message: `Saved. ${fault}` });
  }
  return { ...report, warnings: warnings.sort((a, b) => a.row - b.row) };
}

function skip(message: string): Refusal {
  return new Refusal("skipped", message);
}

async function readAll(db: Database): Promise<Map<string, Stored>> {
  const all = new Map<string, Stored>();
  for (let after: number | undefined = 0; after !== undefined; await nextTurn()) {
    const query = db.selectFrom("redirects").selectAll().orderBy("id").limit(READ_AT_ONCE);
    const rows: (Stored & { id: number; key: string })[] = await query
      .where("id", ">", after)
      .execute();
    for (const row of rows) all.set(row.key, row);
    after = rows.at(-1)?.id;
  }
  return all;
}

async function write(db: Database, changes: NewRedirect[]): Promise<void> {
  for (const chunk of chunks(changes)) {
    await db
      .insertInto("redirects")
      .values(chunk.map((change) => ({ ...change, author: "file" as const })))
      .onConflict((conflict) =>
        conflict
          .column("key")
          .doUpdateSet((eb) => ({ target: eb.ref("excluded.target"), author: "file" as const }))
          .where("redirects.author", "!=", "owner"),
      )
      .execute();
    await nextTurn();
  }
}
