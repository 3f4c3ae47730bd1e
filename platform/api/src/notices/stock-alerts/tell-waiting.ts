import { setImmediate as nextTurn } from "node:timers/promises";
import { lockStock } from "../../catalog/stock/lock-stock";
import type { ApiContext } from "../../kernel/context";
import { queueMail } from "../../outbox/queue-mail";
import { readBackSize } from "./back-size";
import { backInStock } from "./letter";
import { isOnSale, isWaiting } from "./queries";
import type { StockAlert } from "./tables";
import { mayText, reopenUnsent, textAlert } from "./texts";

/** Long enough for staff to undo a slip, or for an order that was being edited to take it back. */
const SETTLE_MS = 60_000;
/** A size tells this many shoppers for each piece, and then gives them an hour to buy. */
const TOLD_PER_PIECE = 5;
const TURN_MS = 60 * 60_000;
/** So that one transaction holds up no order for long. */
const AT_ONCE = 50;

/**
 * It looks at what is on sale, and not at how it came to be, so no road to the shelf is missed.
 * Any number of instances may do this at once.
 */
export async function tellWaiting(context: ApiContext): Promise<void> {
  const { db } = context;
  const now = context.now();
  // A shop where nobody has asked pays one read for this job, and no write.
  if (!(await db.selectFrom("stockAlerts").select("id").limit(1).executeTakeFirst())) return;
  await reopenUnsent(context, now);
  const waiting = db.updateTable("stockAlerts").where(isWaiting(now));
  await waiting
    .set({ backAt: null })
    .where("backAt", "is not", null)
    .where((eb) => eb.not(isOnSale(eb)))
    .execute();
  await waiting.set({ backAt: now }).where("backAt", "is", null).where(isOnSale).execute();

  const channels: StockAlert["channel"][] = (await mayText(context)) ? ["email", "sms"] : ["email"];
  const sizes = await db
    .selectFrom("stockAlerts")
    .select("sizeId")
    .distinct()
    .where(isWaiting(now))
    .where("backAt", "<=", now - SETTLE_MS)
    .where("channel", "in", channels)
    .execute();
  for (const { sizeId } of sizes) {
    await db.transaction().execute((trx) => tellOfSize({ ...context, db: trx }, sizeId, channels));
    await nextTurn();
  }
}

async function tellOfSize(
  context: ApiContext,
  sizeId: number,
  channels: StockAlert["channel"][],
): Promise<void> {
  const { db: trx } = context;
  const now = context.now();
  const stock = (await lockStock(trx, [sizeId])).get(sizeId) ?? 0;
  const ofSize = trx.selectFrom("stockAlerts").where("sizeId", "=", sizeId);
  const { told } = await ofSize
    .select(trx.fn.countAll<number>().as("told"))
    .where("toldAt", ">", now - TURN_MS)
    .executeTakeFirstOrThrow();
  const places = Math.min(stock * TOLD_PER_PIECE - told, AT_ONCE);
  if (places <= 0) return;

  const next = await ofSize
    .selectAll()
    .where(isWaiting(now))
    .where(isOnSale)
    // One whose text has just failed settles again, so those behind it get a turn.
    .where("backAt", "<=", now - SETTLE_MS)
    .where("channel", "in", channels)
    .orderBy("askedAt")
    .orderBy("id")
    .limit(places)
    .execute();
  if (next.length === 0) return;
  const size = await readBackSize(trx, sizeId);
  for (const alert of next) {
    if (alert.channel === "email") {
      await queueMail(trx, alert.address, backInStock(size, alert.locale), now);
    } else if (!(await textAlert(context, alert, size, now))) continue;
    await trx.updateTable("stockAlerts").set({ toldAt: now }).where("id", "=", alert.id).execute();
  }
}
