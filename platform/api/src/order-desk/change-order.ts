import type { BulkChange, OrderChange, Reversal } from "@poshak/admin-contracts/order-changes";
import type { OrderReport } from "@poshak/admin-contracts/orders";
import { takeOverFromStaff } from "../couriers/payouts/take-over";
import { withCount } from "../couriers/tracking/follow-count";
import { withRenumbering } from "../couriers/tracking/follow-renumbering";
import { changeOnce, partOf, type StaffRequest } from "../kernel/change-once";
import { notFound, Refusal } from "../kernel/refusal";
import type { Database } from "../kernel/tables";
import type { By } from "../orders/acting-as";
import { cancelOrder } from "../orders/cancel-order";
import { lockOrder } from "../orders/lock-order";
import { changeShipment, deliverParcel, shipParcel } from "../orders/move-parcel";
import { orderNumber } from "../orders/order-ids";
import { assertAllowed } from "../orders/order-rules";
import { readParcels, setParcel } from "../orders/parcels";
import { recordTouched } from "../orders/record-touched";
import { saveOrder } from "../orders/save-order";
import { switchToCash } from "../orders/switch-to-cash";
import type { Order } from "../orders/tables";
import { adjustCharges } from "./adjust-charges";
import { asBooked } from "./booking/hand-over";
import { refuseClash, touchedBy } from "./clashes";
import { editOrder } from "./edit-order";
import { rebaseLines } from "./rebase-lines";
import { recordTransfer } from "./record-transfer";
import { followReversal, takeAskedReturn } from "./requests/follow-order";
import { reverseEntry } from "./reverse-entry";

/** Makes one change, once, if it clashes with nothing since `version` and the state allows it. */
export async function changeOrder(
  db: Database,
  { id, version }: { id: number; version: number },
  sent: OrderChange | (Reversal & { action: "reverse" }),
  by: By,
  request: StaffRequest,
): Promise<void> {
  await changeOnce(db, request, async (trx) => {
    const order = await lockOrder(trx, { id });
    if (!order || order.isTest) throw notFound("This order");
    const wanted = sent.action === "edit" && sent.lines;
    const rebased = wanted ? await rebaseLines(trx, order, version, wanted) : undefined;
    const change = rebased ? { ...sent, lines: rebased.lines } : sent;
    const touched = touchedBy(change, rebased?.movedSizes);
    await refuseClash(trx, order, version, touched);
    if (change.action === "reverse") {
      await reverseEntry(trx, order, change, by);
      await takeOverFromStaff(trx, order, by);
      await followReversal(trx, id, by);
    } else {
      assertAllowed(change.action, order, await readParcels(trx, id));
      await applyChange(trx, order, change, by);
    }
    await recordTouched(trx, order, touched);
    return id;
  });
}

export async function changeOrders(
  db: Database,
  request: StaffRequest & { body: BulkChange },
  by: By,
): Promise<OrderReport> {
  const { orders, change } = request.body;
  const refused: OrderReport["refused"] = [];
  for (const { shipAs: consignment, exchange, ...order } of orders) {
    const own =
      change.action === "ship"
        ? {
            ...change,
            consignment: consignment || change.consignment,
            exchange: exchange ?? change.exchange,
          }
        : change;
    await changeOrder(db, order, own, by, partOf(request, order.id)).catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
      refused.push({ id: order.id, number: orderNumber(order), reason: error.message });
    });
  }
  return { accepted: orders.length - refused.length, refused };
}

export async function applyChange(
  trx: Database,
  order: Order,
  change: OrderChange,
  by: By,
): Promise<unknown> {
  switch (change.action) {
    case "confirm":
      await setParcel(trx, { orderId: order.id, exchange: 0 }, { state: "Processing" });
      return saveOrder(trx, order, { text: "Confirmed the order." }, by);
    case "ship":
      return shipParcel(trx, order, await asBooked(trx, order, change), by);
    case "shipment":
      return withRenumbering(trx, order, by, async () =>
        changeShipment(trx, order, await asBooked(trx, order, change), by),
      );
    case "deliver":
      return deliverParcel(trx, order, change, by);
    case "adjust":
      return adjustCharges(trx, order, change, by);
    case "release":
      return saveOrder(trx, order, { attention: null, text: "Released the hold." }, by);
    case "note":
      return saveOrder(trx, order, { text: `Note: ${change.text}` }, by);
    case "cancel":
      return cancelOrder(trx, order, change.reason ?? "", by);
    case "switch-to-cash":
      return switchToCash(trx, order, by);
    case "edit":
      return editOrder(trx, order, change, by);
    case "return":
      return withCount(trx, order, by, (isLost) =>
        takeAskedReturn(trx, order, { ...change, isLost: change.isLost ?? isLost }, by),
      );
    case "advance":
    case "cash":
    case "refund":
      return recordTransfer(trx, order, change, by);
  }
}
