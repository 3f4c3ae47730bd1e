import { amountDue, shopperPaid, toCollect } from "@poshak/admin-contracts/order-balance";
import type { OrderAction, ParcelState } from "@poshak/admin-contracts/order-terms";
import type { OrderStatus } from "poshak/shared/contracts/order-states";
import { Refusal } from "../kernel/refusal";
import type { Order, Parcel } from "./tables";

interface Rule {
  from: readonly OrderStatus[] | "any";
  /** It is also allowed, whatever the order's status, while a parcel is in this state. */
  parcel?: ParcelState;
  /** Completes "An order that is Shipped cannot …". */
  verb: string;
  /** Each gives a reason to refuse, or nothing. */
  unless?: ((order: Order) => string | false)[];
}

/** An online order for which no money has come yet. It expires unless it is paid. */
export function awaitsPayment(order: Order): boolean {
  return isUnfunded(order) && order.refunded === 0;
}

/** A Pending online order that holds no money, because none came or because it all went back. */
export function isUnfunded(order: Order): boolean {
  const isOnline = order.paymentMethod !== "cod";
  return isOnline && order.status === "Pending" && order.paid === 0 && toCollect(order) > 0;
}

const unpaid = (order: Order): string | false =>
  awaitsPayment(order) && "This order awaits an online payment. Switch it to cash first.";
const notUnpaid = (order: Order): string | false =>
  !isUnfunded(order) && "This order does not await an online payment.";
const flagged = (order: Order): string | false =>
  order.attention !== null && `This order is on hold: ${order.attention}`;
const unchecked = (order: Order): string | false =>
  order.claimState === "open" && "The customer says that they have sent money. Check that first.";
const notFlagged = (order: Order): string | false =>
  order.attention === null && "This order is not on hold.";
const noAddress = (order: Order): string | false =>
  (!order.address || order.cityId === null) && "An order needs an address and a city to ship.";
const settled = (order: Order): string | false =>
  toCollect(order) === 0 && "Nothing is left to collect.";
const nothingDue = (order: Order): string | false =>
  amountDue(order) === 0 && "The customer has nothing left to pay.";
const nothingPaid = (order: Order): string | false =>
  shopperPaid(order) <= 0 && "Nothing has been paid for this order.";

const IN_SHOP = ["Pending", "Processing"] as const;
const SENT = ["Shipped", "Delivered", "Completed"] as const;

/** The state table. Actions move parcels and money, and `saveOrder` reads the status from those. */
const RULES: Record<OrderAction, Rule> = {
  confirm: { from: ["Pending"], verb: "be confirmed", unless: [unpaid, flagged, unchecked] },
  ship: {
    from: [],
    parcel: "Processing",
    verb: "be shipped",
    unless: [noAddress, flagged, unchecked],
  },
  deliver: { from: [], parcel: "Shipped", verb: "be delivered" },
  cancel: { from: IN_SHOP, verb: "be cancelled" },
  return: { from: SENT, verb: "be returned or exchanged" },
  edit: { from: IN_SHOP, verb: "be edited", unless: [unpaid] },
  shipment: { from: SENT, verb: "have its shipment changed" },
  adjust: { from: [...SENT, "Returned"], verb: "have its charges adjusted" },
  advance: { from: [...IN_SHOP, ...SENT], verb: "take an advance", unless: [unpaid, nothingDue] },
  cash: { from: ["Delivered", "Returned"], verb: "have its cash recorded", unless: [settled] },
  refund: { from: "any", verb: "be refunded", unless: [nothingPaid] },
  "switch-to-cash": { from: ["Pending"], verb: "be switched to cash", unless: [notUnpaid] },
  release: { from: "any", verb: "be released", unless: [notFlagged] },
  note: { from: "any", verb: "take a note" },
};

/** Why the order cannot take this action now; undefined if it can. */
export function obstacleTo(
  action: OrderAction,
  order: Order,
  parcels: Parcel[],
): string | undefined {
  const { from, parcel, verb, unless = [] } = RULES[action];
  const hasParcel = parcels.some(({ state }) => state === parcel);
  if (from !== "any" && !from.includes(order.status) && !hasParcel) {
    return `An order that is ${order.status} cannot ${verb}.`;
  }
  return unless.map((check) => check(order)).find((reason) => reason !== false);
}

/** Only shipping and delivering depend on the parcels. */
export function assertAllowed(action: OrderAction, order: Order, parcels: Parcel[] = []): void {
  const obstacle = obstacleTo(action, order, parcels);
  if (obstacle) throw new Refusal("not-allowed", obstacle);
}
