import type { CallAnswer } from "@poshak/admin-contracts/calls";
import { changeOnce, type StaffRequest } from "../../kernel/change-once";
import { notFound, Refusal } from "../../kernel/refusal";
import type { Database } from "../../kernel/tables";
import { lockOrder } from "../../orders/lock-order";
import { assertAllowed } from "../../orders/order-rules";
import { recordTouched } from "../../orders/record-touched";
import { addToHistory } from "../../orders/save-order";
import type { Order } from "../../orders/tables";
import { applyChange } from "../change-order";
import { refuseClash, touchedBy } from "../clashes";
import { type Caller, lockQueue, queueFor } from "./queue";
import { whoIsCalling } from "./take-call";

const MINUTE = 60_000;
const SKIP_MS = 15 * MINUTE;
const LONGEST_WAIT_MS = 240 * MINUTE;
/** An answer is to what was read out, so it clashes with a change to any of that. */
const READ_OUT = ["state", "items", "money", "name", "phone", "address"];

/** Half an hour, and then twice as long each time. */
const waitAfter = (tries: number): number =>
  Math.min(30 * MINUTE * 2 ** (tries - 1), LONGEST_WAIT_MS);

/** Records how a call ended, once, and ends its lease. */
export async function answerCall(
  db: Database,
  caller: Caller,
  id: number,
  request: StaffRequest & { body: CallAnswer },
): Promise<void> {
  const { body } = request;
  await changeOnce(db, request, async (trx) => {
    await lockQueue(trx);
    const order = await lockOrder(trx, { id });
    if (!order || order.isTest) throw notFound("This order");
    const taken = await whoIsCalling(trx, caller, order);
    if (taken) throw new Refusal("call-taken", taken);

    if (body.answer === "confirm" || body.answer === "cancel") {
      const change =
        body.answer === "cancel"
          ? { action: body.answer, reason: body.reason }
          : { action: body.answer };
      await refuseClash(trx, order, body.version, READ_OUT);
      assertAllowed(change.action, order);
      await applyChange(trx, order, change, caller);
      await recordTouched(trx, order, touchedBy(change));
      await trx.deleteFrom("orderCalls").where("orderId", "=", id).execute();
    } else if (await endLease(trx, caller, id)) {
      await putOff(trx, caller, order, body.answer === "no-answer");
    }
    return id;
  });
}

/** False if another tab has ended it already, so that one call is not counted twice. */
async function endLease(trx: Database, { session, at }: Caller, orderId: number): Promise<boolean> {
  const { numUpdatedRows } = await trx
    .updateTable("orderCalls")
    .set({ session: null, heldUntil: at })
    .where((eb) => eb.and({ orderId, session }))
    .executeTakeFirst();
  return numUpdatedRows > 0;
}

/** The phone's other orders wait with it, or the same phone would be rung again at once. */
async function putOff(
  trx: Database,
  caller: Caller,
  { phone }: Order,
  wasRung: boolean,
): Promise<void> {
  const { at, actor } = caller;
  const callable = queueFor(trx, caller)
    .select("id")
    .where("phone", "=", phone)
    .where("standing", "in", ["waiting", "later"]);
  const orders = await trx
    .selectFrom("orders")
    .leftJoin("orderCalls", "orderCalls.orderId", "orders.id")
    .selectAll("orders")
    .select("tries")
    .where("id", "in", callable)
    .execute();
  const most = Math.max(0, ...orders.map(({ tries }) => tries ?? 0));
  const dueAt = at + (wasRung ? waitAfter(most + 1) : SKIP_MS);
  for (const order of orders) {
    const wait = { tries: (order.tries ?? 0) + Number(wasRung), dueAt, heldUntil: at };
    await trx
      .insertInto("orderCalls")
      .values({ orderId: order.id, caller: actor, seenVersion: order.version, ...wait })
      .onConflict((conflict) => conflict.column("orderId").doUpdateSet(wait))
      .execute();
    if (wasRung)
      await addToHistory(trx, order, `Called, with no answer (try ${wait.tries}).`, caller);
  }
}
