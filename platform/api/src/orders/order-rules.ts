import { toCollect } from "poshak/shared/contracts/order-balance";
import type { OrderAction, OrderStatus } from "poshak/shared/contracts/order-states";
import { Refusal } from "../core/refusal";
import type { Order } from "./tables";

interface Rule {
  from: readonly OrderStatus[] | "any";
  /** Completes "An order that is Shipped cannot …". */
  verb: string;
  /** Each gives a reason to refuse, or nothing. */
  unless?: ((order: Order) => string | false)[];
}

/** An online order for which no money has come yet. It expires unless it is paid. */
export function awaitsPayment(order: Order): boolean {
  const isOnline = order.paymentMethod !== "cod";
  return isOnline && order.status === "Pending" && order.paid === 0 && toCollect(order) > 0;
}

const unpaid = (order: Order): string | false =>
  awaitsPayment(order) && "This order awaits an online payment. Switch it to cash first.";
const notUnpaid = (order: Order): string | false =>
  !awaitsPayment(order) && "This order does not await an online payment.";
const flagged = (order: Order): string | false =>
  order.attention !== null && `This order is on hold: ${order.attention}`;
const notFlagged = (order: Order): string | false =>
  order.attention === null && "This order is not on hold.";
const noAddress = (order: Order): string | false =>
  (!order.address || order.cityId === null) && "An order needs an address and a city to ship.";
const settled = (order: Order): string | false =>
  toCollect(order) === 0 && "Nothing is left to collect.";
const nothingPaid = (order: Order): string | false =>
  order.paid <= 0 && "Nothing has been paid for this order.";

const IN_SHOP = ["Pending", "Processing"] as const;
const SENT = ["Shipped", "Delivered", "Completed"] as const;

/**
 * The state table. Confirm leads to Processing, ship to Shipped, deliver to Delivered, cancel to
 * Cancelled, and a return to Delivered or, with nothing kept, Returned. Between Delivered and
 * Completed an order moves by itself, with its balance.
 */
const RULES: Record<OrderAction, Rule> = {
  confirm: { from: ["Pending"], verb: "be confirmed", unless: [unpaid, flagged] },
  ship: { from: ["Processing"], verb: "be shipped", unless: [noAddress, flagged] },
  deliver: { from: ["Shipped"], verb: "be delivered" },
  cancel: { from: IN_SHOP, verb: "be cancelled" },
  return: { from: SENT, verb: "be returned or exchanged" },
  edit: { from: IN_SHOP, verb: "be edited", unless: [unpaid] },
  shipment: { from: SENT, verb: "have its shipment changed" },
  adjust: { from: [...SENT, "Returned"], verb: "have its charges adjusted" },
  advance: { from: [...IN_SHOP, "Shipped"], verb: "take an advance", unless: [unpaid, settled] },
  cash: { from: ["Delivered", "Returned"], verb: "have its cash recorded", unless: [settled] },
  refund: { from: "any", verb: "be refunded", unless: [nothingPaid] },
  "switch-to-cash": { from: ["Pending"], verb: "be switched to cash", unless: [notUnpaid] },
  release: { from: "any", verb: "be released", unless: [notFlagged] },
  note: { from: "any", verb: "take a note" },
};

/** Why the order cannot take this action now; undefined if it can. */
export function obstacleTo(action: OrderAction, order: Order): string | undefined {
  const { from, verb, unless = [] } = RULES[action];
  if (from !== "any" && !from.includes(order.status)) {
    return `An order that is ${order.status} cannot ${verb}.`;
  }
  return unless.map((check) => check(order)).find((reason) => reason !== false);
}

export function assertAllowed(action: OrderAction, order: Order): void {
  const obstacle = obstacleTo(action, order);
  if (obstacle) throw new Refusal("not-allowed", obstacle);
}
