import type { ApiContext } from "../../kernel/context";
import { tally, untally } from "../../kernel/tally";
import { NotTaken } from "../../outbox/errands/errand";
import type { Sms } from "./sms";
import { readSmsState } from "./state";

const DAY_MS = 24 * 60 * 60_000;
const IN_A_DAY = { phone: 3, network: 10 };

interface Share {
  key: string;
  most: number;
  whose: string;
}

/**
 * Sends a text unless fake orders could have caused too many like it. It is counted as it leaves,
 * so that no order waits for a count, and only if it may have been paid for.
 */
export async function withinRation<Receipt>(
  context: ApiContext,
  { phone, unprovenOrder }: Sms,
  send: () => Promise<Receipt>,
): Promise<Receipt> {
  if (unprovenOrder === undefined) return send();
  const drawn: string[] = [];
  try {
    for (const { key, most, whose } of await sharesOf(context, phone, unprovenOrder)) {
      drawn.push(key);
      if ((await tally(context, key, DAY_MS)) < most) continue;
      const reason = `Held back: ${whose} has had ${most} texts today for orders that may be fake.`;
      throw new NotTaken(reason, { code: "held", forGood: true });
    }
    return await send();
  } catch (failure) {
    if (failure instanceof NotTaken) for (const key of drawn) await untally(context, key);
    throw failure;
  }
}

async function sharesOf(context: ApiContext, phone: string, orderId: number): Promise<Share[]> {
  const { db, settings } = context;
  const { dailyLimit } = await readSmsState(db, "choices");
  const origin = await db
    .selectFrom("orderOrigins")
    .select("network")
    .where("orderId", "=", orderId)
    .executeTakeFirst();
  const shares = [{ key: `sms to ${phone}`, most: IN_A_DAY.phone, whose: "this phone" }];
  if (origin && settings.RATE_LIMIT === "on") {
    const whose = "this order's network address";
    shares.push({ key: `sms from ${origin.network}`, most: IN_A_DAY.network, whose });
  }
  return [...shares, { key: "sms in all", most: dailyLimit, whose: "the shop" }];
}
