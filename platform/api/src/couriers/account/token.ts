import { setTimeout as pause } from "node:timers/promises";
import { NotTaken } from "../../outbox/errands/errand";
import { reasonOf } from "../../outbox/retries";
import { refusal } from "../refusals";
import { askedForPause, exchange } from "./exchange";
import { type Line, type LineState, readLine, saveLine, stop } from "./line";

const LOOK_EVERY_MS = 50;
/** A token is renewed when this share of its life has gone. */
const SHARE_USED = 0.9;

/**
 * The token that all instances share. One of them signs in while the rest wait, so wrong keys are
 * tried once however much work is waiting. `spent` is a token that the courier has just turned down.
 */
export async function tokenFor(line: Line, spent?: LineState): Promise<LineState> {
  const { context, courier } = line;
  if (spent) await forget(line, spent);
  const deadline = AbortSignal.timeout(context.settings.COURIER_TIMEOUT_MS);
  while (!deadline.aborted) {
    const state = await readLine(line);
    const now = context.now();
    if (state?.stop) throw refusal("wrong-keys", state.stop);
    if ((state?.pausedUntil ?? 0) > now) throw refusal("unreached", askedForPause(line));
    if (!state) await saveLine(line, {});
    else if ((state.renewAt ?? 0) > now) return state;
    else if (await claim(line)) return { ...state, ...(await signIn(line)) };
    else await pause(LOOK_EVERY_MS);
  }
  throw refusal("unreached", `${courier.name} is slow to answer.`);
}

/** Keeps a newer token, which another instance may have fetched meanwhile. */
async function forget({ context, keys }: Line, spent: LineState): Promise<void> {
  await context.db
    .updateTable("courierAccounts")
    .set({ token: null, renewAt: null })
    .where((eb) => eb.and({ keys, token: spent.token, renewAt: spent.renewAt }))
    .execute();
}

async function claim({ context, keys }: Line): Promise<boolean> {
  const now = context.now();
  const { numUpdatedRows } = await context.db
    .updateTable("courierAccounts")
    .set({ signingInUntil: now + 2 * context.settings.COURIER_TIMEOUT_MS })
    .where("keys", "=", keys)
    .where("stop", "is", null)
    .where((eb) => eb.or([eb("renewAt", "is", null), eb("renewAt", "<=", now)]))
    .where((eb) => eb.or([eb("signingInUntil", "is", null), eb("signingInUntil", "<=", now)]))
    .executeTakeFirst();
  return numUpdatedRows > 0;
}

export const wrongKeys = ({ courier }: Line): string =>
  `${courier.name} does not accept the shop's keys.`;

/** Puts the keys to the courier, and starts or ends the stop by its answer. */
export async function signIn(line: Line): Promise<Pick<LineState, "token" | "renewAt">> {
  const token = await line.account
    .signIn((call) => exchange(line, call))
    .catch(async (failure: unknown) => {
      await saveLine(line, { signingInUntil: null });
      // Whatever became of signing in, the work that waited for it has not been sent.
      throw failure instanceof NotTaken ? failure : refusal("unreached", reasonOf(failure));
    });
  if (!token) throw await stop(line, wrongKeys(line));
  const renewAt = line.context.now() + Math.round(token.lastsMs * SHARE_USED);
  const fresh = { token: token.value, renewAt };
  await saveLine(line, { ...fresh, signingInUntil: null, stop: null, pausedUntil: null });
  return fresh;
}
