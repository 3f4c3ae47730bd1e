import { type Poisha, wholeTaka } from "poshak/shared/contracts/money";
import { type OrderMoney, refundDue, shopperPaid } from "./order-balance";

/** A line that is not on the order yet has no id, and no share of the discount. */
export interface ChargedLine {
  id?: number;
  unitPrice: Poisha;
  quantity: number;
  returned?: number;
  discount?: Poisha;
}

export interface Delivery {
  deliveryCharge: Poisha;
  /** The part of the discount that is on delivery. The rest is on the lines. */
  deliveryDiscount: Poisha;
}

export interface Charges extends Delivery {
  subtotal: Poisha;
  discount: Poisha;
  /** Each line's share of the discount, in the order of the lines. */
  shares: Poisha[];
}

/** What staff typed. Anything left out follows the rules. */
export type TypedCharges = Partial<Pick<Charges, "discount" | "deliveryCharge">>;

const sum = (amounts: Poisha[]): Poisha => amounts.reduce((total, amount) => total + amount, 0);
const pieces = (line?: ChargedLine): number => (line ? line.quantity - (line.returned ?? 0) : 0);
const worth = (line: ChargedLine): Poisha => pieces(line) * line.unitPrice;
const partOf = (amount: Poisha, part: number, whole: number): Poisha =>
  part >= whole ? amount : wholeTaka((amount * part) / whole);

/** Shares of whole taka, in proportion to the weights, that add up to the amount. */
function spread(amount: Poisha, weights: number[]): Poisha[] {
  const upTo = (count: number): Poisha =>
    count === 0 ? 0 : partOf(amount, sum(weights.slice(0, count)), sum(weights));
  return weights.map((_, index) => upTo(index + 1) - upTo(index));
}

export function spreadOver(lines: ChargedLine[], discount: Poisha): Poisha[] {
  return spread(discount, lines.map(worth));
}

/** A piece that leaves takes its share with it, and hands it to any that come in its place. */
function carryShares(before: ChargedLine[], after: ChargedLine[]): Poisha[] {
  const moves = after.map((line) => {
    const old = before.find(({ id }) => id === line.id);
    const staying = Math.min(pieces(old), pieces(line));
    return {
      share: partOf(old?.discount ?? 0, staying, pieces(old)),
      stays: staying * line.unitPrice,
      comes: (pieces(line) - staying) * line.unitPrice,
    };
  });
  const freed = sum(before.map((line) => line.discount ?? 0)) - sum(moves.map((m) => m.share));
  const leaves = sum(before.map(worth)) - sum(moves.map((move) => move.stays));
  const coming = moves.map((move) => move.comes);
  const handedOn = spread(partOf(freed, sum(coming), leaves), coming);
  return moves.map((move, index) => move.share + (handedOn[index] ?? 0));
}

/**
 * An order's charges once its lines have changed. A typed discount is spread afresh: delivery keeps
 * the part that it had, and also takes whatever is more than the goods are worth.
 */
export function chargesAfter(
  delivery: Delivery,
  before: ChargedLine[],
  after: ChargedLine[],
  typed: TypedCharges = {},
): Charges {
  const subtotal = sum(after.map(worth));
  const carried = carryShares(before, after);
  const { deliveryCharge = delivery.deliveryCharge } = typed;
  const onDelivery = Math.min(delivery.deliveryDiscount, wholeTaka(deliveryCharge));
  const { discount = Math.min(sum(carried), wholeTaka(subtotal)) + onDelivery } = typed;
  const onGoods = Math.min(Math.max(discount - onDelivery, 0), wholeTaka(subtotal));
  const shares = onGoods === sum(carried) ? carried : spreadOver(after, onGoods);
  return { subtotal, discount, deliveryCharge, deliveryDiscount: discount - onGoods, shares };
}

/** A percent coupon is for the whole order, so until it ships it follows pieces that come and go. */
export function chargesAfterEdit(
  order: Delivery & { discountPercent?: number },
  before: ChargedLine[],
  after: ChargedLine[],
  typed: TypedCharges = {},
): Charges {
  const charges = chargesAfter(order, before, after, typed);
  const { discountPercent = 0 } = order;
  const isRepriced = charges.subtotal !== sum(before.map(worth));
  if (discountPercent === 0 || !isRepriced || typed.discount !== undefined) return charges;
  const onGoods = wholeTaka((charges.subtotal * discountPercent) / 100);
  const discount = onGoods + charges.deliveryDiscount;
  return { ...charges, discount, shares: spreadOver(after, onGoods) };
}

/** When everything comes back, the shop keeps only what the shopper has paid towards delivery. */
export function chargesAfterReturn(
  order: Delivery & OrderMoney & { lines: ChargedLine[] },
  after: ChargedLine[],
  typed: TypedCharges = {},
): Charges {
  if (after.some((line) => pieces(line) > 0)) return chargesAfter(order, order.lines, after, typed);
  const asked = order.deliveryCharge - order.deliveryDiscount;
  const deliveryCharge = Math.min(asked, wholeTaka(shopperPaid(order)));
  return chargesAfter({ deliveryCharge, deliveryDiscount: 0 }, order.lines, after, typed);
}

/** How much less the courier must have collected, if the shopper paid these charges and no more. */
export function notCollected(order: OrderMoney, charges: Charges): Poisha {
  const total = charges.subtotal - charges.discount + charges.deliveryCharge;
  const overpaid = refundDue({ ...order, total }) - refundDue(order);
  const roundedUp = -wholeTaka(-overpaid);
  return Math.max(Math.min(roundedUp, order.withCourier, shopperPaid(order)), 0);
}
