import type { PastEvent, PastOrder } from "./past-orders";

/** What was wrong, in words for the owner, and the right value of each figure that it spoilt. */
export interface Fault {
  words: string;
  /** Nothing, if it is too late to put right. */
  right?: Partial<Record<Figure, number>>;
}

type Figure = "goodsDiscount" | "deliveryDiscount" | "deliveryCharge" | "withCourier";

export const wholeTaka = (amount: number): number => Math.floor(amount / 100) * 100;

export const taka = (amount: number): string => `Tk ${(amount / 100).toLocaleString("en-IN")}`;

/** Only what the stored data proves. A charge that staff may have chosen is never a fault. */
export function findFaults(order: PastOrder): Fault[] {
  const checks = [discountOfRemovedPieces, freeDeliveryCharged, forgottenCollection];
  return checks.flatMap((check) => check(order) ?? []);
}

/** An edit took pieces off, and left all of a percent coupon's discount on the rest. */
function discountOfRemovedPieces(order: PastOrder): Fault | undefined {
  const { couponKind, couponValue, packed, editedOff, events } = order;
  const wasTyped = events.some((one) => one.kind !== "return" && one.discountWas !== undefined);
  if (couponKind !== "percent" || wasTyped) return;
  const percentOf = (worth: number): number => wholeTaka((worth * couponValue) / 100);
  const given = chargesBefore(events, order).discount;
  const due = percentOf(packed);
  // The first test fails if the coupon has been changed since, or a removed piece's price is lost.
  if (given !== percentOf(packed + editedOff) || given <= due) return;

  const words = `An edit left a discount of ${taka(given)}, though the coupon gives ${taka(due)}.`;
  if (order.status === "Pending" || order.status === "Processing") {
    return { words, right: { goodsDiscount: due, deliveryDiscount: 0 } };
  }
  return { words: `${words} The parcel was sent at that price, so it stands.` };
}

/** A return shrank free delivery with the goods, or dropped it and kept the charge. */
function freeDeliveryCharged(order: PastOrder): Fault | undefined {
  const { couponKind, discount, deliveryCharge, subtotal, packed, events } = order;
  if (couponKind !== "free-delivery" || events.some(({ kind }) => kind === "adjust")) return;
  const returns = events.filter(({ kind }) => kind === "return");
  const sent = chargesBefore(returns, order);
  if (sent.discount !== sent.deliveryCharge || discount >= deliveryCharge) return;

  // Each return rounded the discount down to whole taka.
  const lost = (sent.discount * subtotal) / packed - discount;
  const isByRule =
    order.status === "Returned"
      ? discount === 0 && deliveryCharge === keptOfDelivery(order, sent.deliveryCharge)
      : deliveryCharge === sent.deliveryCharge && lost >= 0 && lost < 100 * returns.length;
  if (!isByRule) return;
  return {
    words: `A return charged ${taka(deliveryCharge - discount)} for delivery, which was free.`,
    right: { goodsDiscount: 0, deliveryDiscount: deliveryCharge },
  };
}

/** A return before the payout lowered what the courier owed, though the shopper had paid it all. */
function forgottenCollection(order: PastOrder): Fault | undefined {
  const { events, payments, deliveredAt } = order;
  const arrival = events.findIndex(({ kind }) => kind === "deliver");
  const since = events.slice(arrival + 1);
  const [first] = since;
  if (arrival < 0 || !first || since.some(({ kind }) => kind !== "return")) return;
  // A payout that was recorded after the return shows that staff settled it in their own way.
  if (payments.some(({ kind, at }) => kind === "cash" && at >= first.at)) return;

  const door = chargesBefore(since, order);
  const asked = order.packed - door.discount + door.deliveryCharge;
  const paid = payments.filter(({ kind, at }) => kind !== "refund" || at < (deliveredAt ?? 0));
  const withCourier = wholeTaka(asked - sum(paid));
  if (withCourier <= 0 || asked <= order.total) return;

  const wasDropped =
    order.status === "Returned" &&
    order.couponKind !== "free-delivery" &&
    order.deliveryCharge === keptOfDelivery(order, door.deliveryCharge);
  return {
    words:
      `The courier had collected ${taka(withCourier)} before the return, and no payout is recorded. ` +
      "If the payout or the refund has been made, record it, and do not pay it again.",
    right: wasDropped ? { withCourier, deliveryCharge: door.deliveryCharge } : { withCourier },
  };
}

const sum = (payments: PastOrder["payments"]): number =>
  payments.reduce((total, { amount }) => total + amount, 0);

/** The charges before the first of these events, which must be all that changed them since. */
function chargesBefore(
  events: PastEvent[],
  order: PastOrder,
): Pick<PastOrder, "discount" | "deliveryCharge"> {
  const [discount = order.discount] = events.flatMap((one) => one.discountWas ?? []);
  const [deliveryCharge = order.deliveryCharge] = events.flatMap((one) => one.deliveryWas ?? []);
  return { discount, deliveryCharge };
}

/** When everything came back, schema 18 kept as much of the charge as had reached the shop. */
function keptOfDelivery({ events, payments }: PastOrder, charge: number): number {
  const returnedAt = events.findLast(({ kind }) => kind === "return")?.at ?? 0;
  return Math.min(charge, wholeTaka(sum(payments.filter(({ at }) => at <= returnedAt))));
}
