import type { Confirmation, Decision } from "@poshak/admin-contracts/send-money";
import { changeOnce, type StaffRequest } from "../../kernel/change-once";
import { fieldRefusal, notFound, Refusal } from "../../kernel/refusal";
import type { Database } from "../../kernel/tables";
import type { By } from "../../orders/acting-as";
import { lockOrder } from "../../orders/lock-order";
import { idOfOrderNumber, orderNumber } from "../../orders/order-ids";
import { awaitsPayment } from "../../orders/order-rules";
import { isBlocked } from "../../orders/phone-limits";
import { recordPayment } from "../../orders/record-payment";
import { claimFor } from "../../orders/reference-claim";
import { saveOrder } from "../../orders/save-order";
import type { Order } from "../../orders/tables";
import { holdForAdvance } from "./advance";
import { closeClaim } from "./close-claim";
import { afterAdvance } from "./follow-ledger";
import { dropOwnStrays } from "./strays";
import type { Claim } from "./tables";
import { checkedId, describeUse, findUse, lockIds } from "./transaction-ids";

/** Staff's word on an open claim. Of two decisions at once, the second is refused. */
export async function decideClaim(
  db: Database,
  id: number,
  request: StaffRequest & { body: Decision },
  by: By,
): Promise<void> {
  const { body } = request;
  await changeOnce(db, request, async (trx) => {
    const seen = await readOpen(trx, id);
    if (body.decision === "confirm") await confirm(trx, seen, body, by);
    else await decline(trx, seen, body, by);
    return id;
  });
}

async function readOpen(trx: Database, id: number): Promise<Claim> {
  const claims = trx.selectFrom("paymentClaims").selectAll();
  const claim = await claims.where("id", "=", id).executeTakeFirst();
  if (!claim) throw notFound("This payment");
  if (claim.state === "open") return claim;
  const message = `Not saved, because ${claim.decidedBy} has already ${claim.state} this payment.`;
  throw new Refusal("already-decided", message);
}

async function confirm(trx: Database, seen: Claim, given: Confirmation, by: By): Promise<void> {
  const order = await lockPaidOrder(trx, seen, given.orderNumber);
  const transactionId = checkedId(given.transactionId || seen.transactionId);
  await lockIds(trx, seen.transactionId, transactionId);
  const claim = await readOpen(trx, seen.id);
  const use = await findUse(trx, transactionId);
  if (use && !(use.as === "claimed" && use.claim.id === claim.id)) {
    throw fieldRefusal("transaction-id-used", "transactionId", describeUse(use));
  }

  const { amount } = given;
  const isStray = claim.orderId === null;
  const note = isStray ? `Put on order ${orderNumber(order)}.` : claim.note;
  await closeClaim(trx, claim, { state: "confirmed", transactionId, received: amount, note }, by);
  await dropOwnStrays(trx, transactionId, order.phone);
  const payment = {
    kind: "advance",
    method: claim.wallet,
    amount,
    reference: transactionId,
  } as const;
  const entry = { ...payment, claim: (await claimFor(trx, payment)).claim };
  const patch = afterAdvance(order, isStray ? undefined : amount);
  if (!(await recordPayment(trx, order, entry, by, patch))) {
    throw new Error(`The ledger has ${transactionId}, though it seemed free.`);
  }
}

/** The claim's order or, for a stray, the one that staff name. */
async function lockPaidOrder(trx: Database, claim: Claim, number?: number): Promise<Order> {
  const id = claim.orderId ?? (number && idOfOrderNumber(number));
  const order = id && id > 0 ? await lockOrder(trx, { id }) : undefined;
  const refuse = (why: string): Refusal => fieldRefusal("not-allowed", "orderNumber", why);
  if (!order) throw refuse("Enter the number of the order that this money is for.");
  if (claim.orderId !== null) return order;
  const name = `Order ${orderNumber(order)}`;
  if (order.claimState === "open") throw refuse(`${name} has a payment of its own to check first.`);
  if (awaitsPayment(order))
    throw refuse(`${name} awaits an online payment. Switch it to cash first.`);
  return order;
}

async function decline(
  trx: Database,
  seen: Claim,
  { decision, note }: Exclude<Decision, Confirmation>,
  by: By,
): Promise<void> {
  const order = seen.orderId === null ? undefined : await lockOrder(trx, { id: seen.orderId });
  await lockIds(trx, seen.transactionId);
  const claim = await readOpen(trx, seen.id);
  if (decision === "return") await assertReturnable(trx, claim);
  const state = decision === "return" ? "returned" : "rejected";
  await closeClaim(trx, claim, { state, note: note || claim.note }, by);
  if (!order) return;

  const text = `Found no ${claim.wallet} payment with the id ${claim.transactionId}. ${note ?? ""}`;
  // A prank gives strangers' addresses.
  const quietly = await isBlocked(trx, order.phone);
  const patch = { claimState: "rejected", text: text.trim() } as const;
  await holdForAdvance(trx, await saveOrder(trx, order, patch, { ...by, quietly }), by);
}

async function assertReturnable(trx: Database, claim: Claim): Promise<void> {
  if (claim.orderId !== null) {
    const message = "This payment has an order. Confirm it, and record the refund on the order.";
    throw new Refusal("not-allowed", message);
  }
  const use = await findUse(trx, claim.transactionId);
  if (use) throw new Refusal("transaction-id-used", describeUse(use));
}
