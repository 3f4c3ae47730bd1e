import type { Scores } from "@poshak/admin-contracts/calls";
import { LRUCache } from "lru-cache";
import type { ApiContext } from "../kernel/context";
import { dhakaTime } from "../kernel/dhaka-time";
import { tally, untally } from "../kernel/tally";
import { NotTaken } from "../outbox/errands/errand";
import { connect } from "./connect";
import { COURIERS } from "./couriers";
import type { CourierDescriptor } from "./descriptor";
import type { Score } from "./service";

const DAY_MS = 24 * 60 * 60_000;
const MOST_KEPT = 5000;

/**
 * Asks each courier that offers it about a phone, at most once a day. Answers stay in memory, so
 * that the shop stores nothing that other shops have said of a customer.
 */
export function phoneScores(context: ApiContext): (phone: string) => Promise<Scores> {
  const kept = new LRUCache<string, { at: number; score: Promise<Score | null> }>({
    max: MOST_KEPT,
  });

  async function scoreOf(key: string, ask: () => Promise<Score | null>): Promise<Score | null> {
    const known = kept.get(key);
    if (known && known.at > context.now() - DAY_MS) return known.score;
    // A call can go on without a score, whatever went wrong.
    const score = ask().catch(() => null);
    kept.set(key, { at: context.now(), score });
    if (!(await score)) kept.delete(key);
    return score;
  }

  return (phone) =>
    Promise.all(
      COURIERS.flatMap((courier) => {
        const ask = connect(context, courier)?.score;
        if (!ask) return [];
        const asking = () => withinAllowance(context, courier, () => ask(phone));
        return scoreOf(`${courier.id} ${phone}`, asking).then((score) => ({
          courier: courier.name,
          score,
        }));
      }),
    );
}

async function withinAllowance(
  context: ApiContext,
  courier: CourierDescriptor,
  ask: () => Promise<Score>,
): Promise<Score | null> {
  const key = `${courier.id} scores`;
  const allowance =
    courier.scoresPerDay?.(await busiestDay(context, courier)) ?? Number.POSITIVE_INFINITY;
  if ((await tally(context, key, DAY_MS)) >= allowance)
    return untally(context, key).then(() => null);
  return ask().catch(async (failure: unknown) => {
    if (failure instanceof NotTaken) await untally(context, key);
    throw failure;
  });
}

/** The most parcels that the shop booked with it on one day of the last week. */
async function busiestDay({ db, now }: ApiContext, { id }: CourierDescriptor): Promise<number> {
  const booked = await db
    .selectFrom("bookings")
    .select("createdAt")
    .where("courier", "=", id)
    .where("consignment", "is not", null)
    .where("sentAt", ">", now() - 7 * DAY_MS)
    .execute();
  const byDay = new Map<string, number>();
  for (const { createdAt } of booked) {
    const day = dhakaTime(createdAt).slice(0, 10);
    byDay.set(day, (byDay.get(day) ?? 0) + 1);
  }
  return Math.max(0, ...byDay.values());
}
