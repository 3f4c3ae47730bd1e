import type { IncomingHttpHeaders } from "node:http";
import { essenceOf } from "./essence";
import { keyOf } from "./idempotency-header";
import { forgetKey, once } from "./once";
import type { Database } from "./tables";

export interface StaffRequest {
  url: string;
  headers: IncomingHttpHeaders;
  body: unknown;
}

const SCOPE = "staff";
export const IF_REUSED =
  "An earlier try was saved after all, with other details. Check it before adding more.";

/**
 * A change that a repeat would double, in one transaction with its key, so that neither a crash nor
 * a second instance can make it twice. Gives the id of its row, to a repeat as well.
 */
export async function changeOnce(
  db: Database,
  request: StaffRequest,
  change: (trx: Database) => Promise<number>,
): Promise<number> {
  const essence = [request.url, essenceOf(request.body)];
  const keyed = { scope: SCOPE, key: keyOf(request), essence, ifReused: IF_REUSED };
  const row = await db.transaction().execute((trx) =>
    once(trx, keyed, {
      first: async () => ({ id: await change(trx) }),
      repeat: async (id) => ({ id }),
    }),
  );
  return row.id;
}

/** For a change that was stored and then came to nothing, so that it can be tried again. */
export async function allowAgain(db: Database, request: StaffRequest): Promise<void> {
  const key = keyOf(request);
  if (key !== undefined) await forgetKey(db, SCOPE, key);
}

/** One of the changes in a bulk request, with a key of its own. */
export function partOf(request: StaffRequest, part: number): StaffRequest {
  const key = keyOf(request);
  const headers = { "idempotency-key": key && `${key} ${part}` };
  return { url: request.url, body: request.body, headers };
}
