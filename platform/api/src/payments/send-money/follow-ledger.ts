import type { Poisha } from "poshak/shared/contracts/money";
import { readTransactionId, WALLETS } from "poshak/shared/contracts/send-money";
import { fieldRefusal, Refusal } from "../../kernel/refusal";
import type { Database } from "../../kernel/tables";
import type { By } from "../../orders/acting-as";
import { orderNumber } from "../../orders/order-ids";
import type { Payment } from "../../orders/record-payment";
import type { OrderPatch } from "../../orders/save-order";
import type { Entry, Order } from "../../orders/tables";
import { liftAdvanceHold } from "./advance";
import { closeClaim } from "./close-claim";
import { dropOwnStrays } from "./strays";
import { claimsTo, describeUse, findUse, lockIds } from "./transaction-ids";

const CHECK_FIRST =
  "The customer has given a transaction id that is not yet checked. Confirm or reject that first, so that the money is not counted twice.";

/**
 * Squares an advance that staff type by hand with the shoppers' claims. With the id of the order's
 * own claim it is that claim's confirmation, which a back office without the queue relies on.
 */
export async function meetClaims(
  trx: Database,
  order: Order,
  { reference, method, amount }: Payment,
  by: By,
): Promise<{ reference: string | null; patch: OrderPatch }> {
  const id = readTransactionId(reference ?? "");
  if (id) await lockIds(trx, id);
  const claims = id ? await claimsTo(trx, id) : [];
  const own = claims.findLast(
    ({ orderId, state }) => orderId === order.id && state !== "confirmed",
  );
  if (order.claimState === "open" && own?.state !== "open") {
    throw new Refusal("not-allowed", CHECK_FIRST);
  }
  const patch = afterAdvance(order);
  const isOfWallet = claims.length > 0 || WALLETS.some((wallet) => wallet === method);
  if (!id || !isOfWallet) return { reference, patch };

  const use = await findUse(trx, id);
  if (use && !(use.as === "claimed" && use.orderId === order.id)) {
    throw fieldRefusal("reference-used", "reference", describeUse(use));
  }
  await dropOwnStrays(trx, id, order.phone);
  if (!own) return { reference: id, patch };
  await closeClaim(trx, own, { state: "confirmed", received: amount }, by);
  return { reference: id, patch: afterAdvance(order, amount) };
}

/**
 * How an order's claim stands once an advance is recorded. `received` is given if that is the
 * claim's own money. After any other, the shopper is no longer asked for another id.
 */
export function afterAdvance(order: Order, received?: Poisha): OrderPatch {
  const patch = liftAdvanceHold(order);
  if (received !== undefined) return { ...patch, claimState: "confirmed", claimAmount: received };
  return order.claimState === "rejected" ? { ...patch, claimState: null } : patch;
}

/** A confirmation that is reversed goes back to the queue, since the shopper's word still stands. */
export async function reopenClaim(trx: Database, order: Order, entry: Entry): Promise<OrderPatch> {
  if (entry.kind !== "advance" || entry.reference === null) return {};
  await lockIds(trx, entry.reference);
  const claim = (await claimsTo(trx, entry.reference)).find(
    ({ orderId, state }) => state === "confirmed" && (orderId === order.id || orderId === null),
  );
  if (!claim) return {};
  const isStray = claim.orderId === null;
  if (!isStray && order.claimState === "open") throw new Refusal("not-allowed", CHECK_FIRST);
  const note = isStray ? `Taken off order ${orderNumber(order)}.` : claim.note;
  await trx
    .updateTable("paymentClaims")
    .set({ state: "open", received: null, decidedBy: null, note })
    .where("id", "=", claim.id)
    .execute();
  return isStray ? {} : { claimState: "open", claimAmount: claim.amount ?? entry.amount };
}
