import type { UntypedDatabase } from "@poshak/storage/migrate";
import { type Fault, findFaults, taka } from "./faults";
import { type PastOrder, readPastOrders } from "./past-orders";

const NOTE = "Corrected by the upgrade";

/** Adds correcting charges to the ledger, and puts the order on hold to be checked. No payment changes. */
export async function correctOrders(db: UntypedDatabase): Promise<void> {
  const at = Date.now();
  for (const order of await readPastOrders(db)) {
    const faults = findFaults(order);
    if (faults.length === 0) continue;
    const text = faults.some(({ right }) => right)
      ? await correct(db, order, faults, at)
      : faults.map(({ words }) => words).join(" ");
    const event = { orderId: order.id, actor: "System", text, at };
    await db.insertInto("orderEvents").values(event).execute();
  }
}

async function correct(
  db: UntypedDatabase,
  order: PastOrder,
  faults: Fault[],
  at: number,
): Promise<string> {
  const was = { ...order, goodsDiscount: order.discount - order.deliveryDiscount, withCourier: 0 };
  const { goodsDiscount, deliveryDiscount, deliveryCharge, withCourier } = faults.reduce(
    (figures, { right }) => Object.assign(figures, right),
    { ...was },
  );
  const entries = [
    { kind: "discount", amount: was.goodsDiscount - goodsDiscount },
    { kind: "delivery", amount: deliveryCharge - was.deliveryCharge },
    { kind: "delivery-discount", amount: was.deliveryDiscount - deliveryDiscount },
  ];
  for (const entry of entries.filter(({ amount }) => amount !== 0)) {
    const row = { ...entry, orderId: order.id, method: "", note: NOTE, at };
    await db.insertInto("orderEntries").values(row).execute();
  }

  const discount = goodsDiscount + deliveryDiscount;
  const total = order.subtotal - discount + deliveryCharge;
  const change = total !== order.total && `Total: ${taka(order.total)} → ${taka(total)}.`;
  const text = [`${NOTE}.`, ...faults.map(({ words }) => words), change].filter(Boolean).join(" ");
  const hasArrived = order.status === "Delivered" || order.status === "Completed";
  const isAwaited = withCourier > 0 || total - order.paid >= 100;
  await db
    .updateTable("orders")
    .set((eb) => ({
      ...{ discount, deliveryDiscount, deliveryCharge, total, withCourier },
      status: hasArrived ? (isAwaited ? "Delivered" : "Completed") : order.status,
      attention: `${order.attention ?? ""} ${text}`.trim(),
      version: eb("version", "+", 1),
    }))
    .where("id", "=", order.id)
    .execute();
  return text;
}
