import type { ApiContext } from "../../kernel/context";
import { chunks } from "../../kernel/in-chunks";
import { reasonOf, TOO_OLD, waitAfter } from "../retries";
import type { Errand } from "../tables";
import { type ErrandKind, NotTaken } from "./errand";
import type { ErrandTimes } from "./queue-errand";

/** Longer than any one try. An errand that is still under way after this has lost its instance. */
const CLAIM_MS = 2 * 60_000;
const ERRANDS_PER_RUN = 20;
const CUT_OFF = "The shop stopped while it was being sent.";

type Context = Pick<ApiContext, "db" | "now" | "log" | "jobs">;
type Outcome = Pick<Errand, "state" | "dueAt"> & Partial<Errand>;

/** Each kind has a job, `send-<name>`, so that a service which is down holds up no other. */
export function addErrandJob<Payload>(context: Context, kind: ErrandKind<Payload>): void {
  context.jobs.add({ name: `send-${kind.name}`, everyMs: 1000, work: () => runDue(context, kind) });
}

/** The times of an errand for `runAtOnce`. Its job never runs it, but ends it if a restart came first. */
export function momentFrom(at: number): ErrandTimes {
  return { at, dueAt: at + CLAIM_MS, giveUpAt: at + CLAIM_MS };
}

/** Gives an errand that someone is waiting for its only try, and resolves to how it then stands. */
export async function runAtOnce<Payload>(
  context: Context,
  kind: ErrandKind<Payload>,
  id: number,
): Promise<Errand> {
  const stored = context.db.selectFrom("errands").selectAll().where("id", "=", id);
  const errand = await stored.executeTakeFirstOrThrow();
  if (errand.state === "waiting") await run(context, kind, errand, { isLast: true });
  return stored.executeTakeFirstOrThrow();
}

/** Any number of instances may do this at once. */
async function runDue<Payload>(context: Context, kind: ErrandKind<Payload>): Promise<void> {
  const due = await context.db
    .selectFrom("errands")
    .selectAll()
    .where("kind", "=", kind.name)
    .where("dueAt", "<=", context.now())
    .orderBy("dueAt")
    .orderBy("id")
    .limit(ERRANDS_PER_RUN)
    .execute();
  const see = async (errand: Errand): Promise<boolean> => {
    const ending = endingOf(errand, kind, context.now());
    return ending ? move(context, errand, ending).then(() => true) : run(context, kind, errand);
  };
  for (const group of chunks(due, kind.atOnce ?? 1)) {
    if (await kind.isPaused?.()) return;
    // A service that is down would make every other errand, and a shutdown, wait for its timeout.
    if ((await Promise.all(group.map(see))).includes(false)) return;
  }
}

/** How an errand ends without another try, if it must. */
function endingOf(errand: Errand, kind: ErrandKind<never>, now: number): Outcome | undefined {
  if (errand.state === "under-way" && !kind.isSafeToRepeat) {
    return { state: "unknown", dueAt: null, error: CUT_OFF, code: null };
  }
  if (now < errand.giveUpAt) return undefined;
  return { state: "failed", dueAt: null, error: errand.error ?? TOO_OLD };
}

/** Resolves to false if the service seems to be down. */
async function run<Payload>(
  context: Context,
  kind: ErrandKind<Payload>,
  errand: Errand,
  { isLast = false } = {},
): Promise<boolean> {
  const tries = errand.tries + 1;
  const claim = { state: "under-way", dueAt: context.now() + CLAIM_MS, tries } as const;
  // Its payload may have been revised since it was read.
  const claimed = await move(context, errand, claim);
  if (!claimed) return true;
  const outcome = await attempt(context, kind, claimed);
  const isOver = isLast && outcome.state === "waiting";
  await move(context, claimed, isOver ? { ...outcome, state: "failed", dueAt: null } : outcome);
  return outcome.state === "done" || outcome.state === "failed";
}

async function attempt<Payload>(
  { log, now }: Context,
  kind: ErrandKind<Payload>,
  { id, payload, tries }: Errand,
): Promise<Outcome> {
  try {
    const receipt = await kind.perform(JSON.parse(payload));
    return { state: "done", dueAt: null, error: null, code: null, receipt };
  } catch (failure) {
    const cause = failure instanceof NotTaken ? failure.cause : undefined;
    const why = { error: reasonOf(failure), code: cause?.code ?? null };
    log.warn({ errand: id, kind: kind.name, tries, ...why }, "An outside call failed");
    if (cause?.forGood) return { ...why, state: "failed", dueAt: null };
    if (!cause && !kind.isSafeToRepeat) return { ...why, state: "unknown", dueAt: null };
    return { ...why, state: "waiting", dueAt: now() + (cause?.waitMs ?? waitAfter(tries)) };
  }
}

/** Changes an errand only if no other instance has since it was read, and gives it if it did. */
function move(
  { db }: Context,
  { id, state, tries }: Errand,
  to: Outcome,
): Promise<Errand | undefined> {
  return db
    .updateTable("errands")
    .set(to)
    .where((eb) => eb.and({ id, state, tries }))
    .returningAll()
    .executeTakeFirst();
}
