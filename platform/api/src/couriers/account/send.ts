import { readTally, tally } from "../../kernel/tally";
import type { ServiceReply } from "../../outbox/errands/call-service";
import type { CourierCall } from "../descriptor";
import { refusal } from "../refusals";
import { exchange } from "./exchange";
import { type Line, stop } from "./line";
import { takeTurn } from "./take-turn";
import { tokenFor, wrongKeys } from "./token";

const WINDOW_MS = 5 * 60_000;
/** A look-up that finds nothing may count towards a lock-out, as wrong keys do. */
const MOST_MISSES = 4;

/** A call that is disowned was not carried out, so it is safe to make again after signing in. */
export function send(line: Line, call: CourierCall): Promise<ServiceReply> {
  return takeTurn(line, async () => {
    if (call.isLookUp) await refuseAfterMisses(line);
    const first = await tokenFor(line);
    const reply = await exchange(line, call, first.token ?? "");
    if (!line.account.disowns(reply)) return reply;

    if (call.isLookUp) await tally(line.context, missesKey(line, 0), 2 * WINDOW_MS);
    const fresh = await tokenFor(line, first);
    if (call.isLookUp) return reply;
    const again = await exchange(line, call, fresh.token ?? "");
    if (again.status === 401) throw await stop(line, wrongKeys(line));
    return again;
  });
}

function missesKey({ context, courier }: Line, windowsAgo: number): string {
  return `${courier.id} misses ${Math.floor(context.now() / WINDOW_MS) - windowsAgo}`;
}

/** Any five minutes lie within two windows. */
async function refuseAfterMisses(line: Line): Promise<void> {
  const missed = (windowsAgo: number) => readTally(line.context, missesKey(line, windowsAgo));
  if ((await missed(0)) + (await missed(1)) < MOST_MISSES) return;
  const { name } = line.courier;
  throw refusal("unreached", `${name} did not know several parcels, so it will be asked later.`);
}
