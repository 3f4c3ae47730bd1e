import type { OrderReport } from "poshak/shared/contracts/admin-orders";
import type { BulkChange, ChangeOf, OrderChange } from "poshak/shared/contracts/order-changes";
import { notFound, Refusal } from "../../core/refusal";
import type { Database } from "../../core/tables";
import { cancelOrder } from "../cancel-order";
import { lockOrder } from "../lock-order";
import { orderNumber } from "../order-ids";
import { assertAllowed } from "../order-rules";
import { type By, type OrderPatch, saveOrder } from "../save-order";
import { switchToCash } from "../switch-to-cash";
import type { Order } from "../tables";
import { describeChanges } from "./describe-changes";
import { editOrder } from "./edit-order";
import { recordTransfer } from "./record-transfer";
import { takeReturn } from "./take-return";

/** Makes one change, provided that the order is still as staff saw it and its state allows it. */
export function changeOrder(
  db: Database,
  { id, version }: { id: number; version: number },
  change: OrderChange,
  by: By,
): Promise<Order> {
  return db.transaction().execute(async (trx) => {
    const order = await lockOrder(trx, { id });
    if (!order || order.isTest) throw notFound("This order");
    if (order.version !== version) throw await changedMeanwhile(trx, order);
    assertAllowed(change.action, order);
    return apply(trx, order, change, by);
  });
}

export async function changeOrders(
  db: Database,
  { orders, change }: BulkChange,
  by: By,
): Promise<OrderReport> {
  const refused: OrderReport["refused"] = [];
  for (const order of orders) {
    await changeOrder(db, order, change, by).catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
      refused.push({ id: order.id, number: orderNumber(order), reason: error.message });
    });
  }
  return { accepted: orders.length - refused.length, refused };
}

function apply(trx: Database, order: Order, change: OrderChange, by: By): Promise<Order> {
  const save = (patch: OrderPatch, ...sentences: string[]): Promise<Order> => {
    const text = [...sentences, ...describeChanges(order, patch)].join(" ").trim();
    return saveOrder(trx, order, { ...patch, text }, by);
  };
  switch (change.action) {
    case "confirm":
      return save({ status: "Processing" }, "Confirmed the order.");
    case "ship":
      return shipOrder(trx, order, shipmentOf(change), by);
    case "shipment":
      return save(shipmentOf(change), "Changed the shipment.");
    case "deliver":
      return save({ status: "Delivered", deliveredAt: by.at }, "Marked the order delivered.");
    case "adjust": {
      const { discount = order.discount, deliveryCharge = order.deliveryCharge } = change;
      return save(
        { discount, deliveryCharge },
        `Adjusted the charges. ${change.reason ?? ""}`.trim(),
      );
    }
    case "release":
      return save({ attention: null }, "Released the hold.");
    case "note":
      return save({}, `Note: ${change.text}`);
    case "cancel":
      return cancelOrder(trx, order, change.reason ?? "", by);
    case "switch-to-cash":
      return switchToCash(trx, order, by);
    case "edit":
      return editOrder(trx, order, change, by);
    case "return":
      return takeReturn(trx, order, change, by);
    case "advance":
    case "cash":
    case "refund":
      return recordTransfer(trx, order, change, by);
  }
}

type Shipment = Pick<Order, "courier" | "consignment" | "expectedOn">;

function shipmentOf({ courier, consignment, expectedOn }: ChangeOf<"ship" | "shipment">): Shipment {
  return { courier, consignment: consignment || null, expectedOn: expectedOn ?? null };
}

async function shipOrder(trx: Database, order: Order, shipment: Shipment, by: By): Promise<Order> {
  const consignment = shipment.consignment ? `, consignment ${shipment.consignment}` : "";
  const expected = shipment.expectedOn ? `, expected ${shipment.expectedOn}` : "";
  const text = `Shipped by ${shipment.courier}${consignment}${expected}.`;
  return saveOrder(trx, order, { ...shipment, status: "Shipped", text }, by);
}

async function changedMeanwhile(trx: Database, order: Order): Promise<Refusal> {
  const { actor, text } = await trx
    .selectFrom("orderEvents")
    .select(["actor", "text"])
    .where("orderId", "=", order.id)
    .orderBy("id", "desc")
    .limit(1)
    .executeTakeFirstOrThrow();
  const message = `Not saved, because ${actor} has just changed this order: “${text}”`;
  return new Refusal("order-changed", message);
}
