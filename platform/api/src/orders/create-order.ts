import { randomUUID } from "node:crypto";
import { amountDue } from "@poshak/admin-contracts/order-balance";
import { chargesAfter } from "@poshak/admin-contracts/order-charges";
import type { Poisha } from "poshak/shared/contracts/money";
import { moveStock } from "../catalog/stock/move-stock";
import type { Database } from "../kernel/tables";
import { vatTerms } from "../shop/vat";
import type { By } from "./acting-as";
import { chargeEntries, goodsEntry } from "./charge-order";
import type { Recipient } from "./check-recipient";
import { enter, figuresOf, type NewEntry } from "./ledger";
import { newTestOrderId, newTrackingId } from "./order-ids";
import { addLines, type NewLine } from "./order-lines";
import { addToHistory } from "./save-order";
import type { Figures, Order, OrderPromises } from "./tables";

type Terms = Pick<
  Order,
  "source" | "isTest" | "locale" | "paymentMethod" | "couponCode" | "discount" | "deliveryCharge"
> &
  OrderPromises &
  Partial<Pick<Order, "discountPercent" | "deliveryIsFree" | "deliveryIsSet">> &
  Partial<Pick<Order, "claimState" | "claimAmount" | "phoneProof">>;

const NOTHING = { discount: 0, deliveryCharge: 0, deliveryDiscount: 0 };

type Priced = Pick<Terms, "discount" | "deliveryCharge" | "deliveryIsFree"> & { lines: NewLine[] };

function firstLedger(order: Priced): { ledger: NewEntry[]; shares: Poisha[] } {
  const { lines, discount, deliveryCharge, deliveryIsFree } = order;
  const delivery = { deliveryCharge, deliveryDiscount: deliveryIsFree ? discount : 0 };
  const charges = chargesAfter(delivery, [], lines, { discount });
  const ledger = [...lines.map((line) => goodsEntry(line)), ...chargeEntries(NOTHING, charges)];
  return { ledger, shares: charges.shares };
}

/** The amounts that `createOrder` would store. */
export function firstFigures(order: Priced): Figures {
  return figuresOf(firstLedger(order).ledger);
}

/** Stores a Pending order with its ledger and its parcel and, unless it is a test, takes its stock. */
export async function createOrder(
  trx: Database,
  { lines, discount, deliveryCharge, ...fields }: Recipient & Terms & { lines: NewLine[] },
  by: By,
): Promise<Order> {
  const { ledger, shares } = firstLedger({ ...fields, lines, discount, deliveryCharge });
  const order = await trx
    .insertInto("orders")
    .values({
      ...fields,
      ...(fields.isTest ? { id: newTestOrderId() } : {}),
      ...figuresOf(ledger),
      ...(await vatTerms(trx)),
      publicId: randomUUID(),
      trackingId: newTrackingId(),
      status: "Pending",
      placedAt: by.at,
    })
    .returningAll()
    .executeTakeFirstOrThrow();

  if (!order.isTest) {
    const moves = lines.map(({ sizeId, quantity }) => ({ sizeId, quantity: -quantity }));
    await moveStock(trx, moves, { reason: "sale", orderId: order.id, ...by });
  }
  await addLines(trx, order.id, lines, { shares });
  await enter(
    trx,
    order,
    ledger.map((entry) => ({ ...entry, step: null })),
    by,
  );
  await trx
    .insertInto("parcels")
    .values({ orderId: order.id, exchange: 0, state: "Pending", toCollect: amountDue(order) })
    .execute();
  await addToHistory(trx, order, `Placed the order (${order.source}).`, by);
  await by.announce(trx, "order-changed", { before: undefined, after: order, at: by.at });
  return order;
}
