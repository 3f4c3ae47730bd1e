import { amountDue, toCollect } from "@poshak/admin-contracts/order-balance";
import type { Poisha } from "poshak/shared/contracts/money";
import type { OrderStatus } from "poshak/shared/contracts/order-states";
import type { Database } from "../kernel/tables";
import type { Author, By } from "./acting-as";
import { figuresOf, readLedger } from "./ledger";
import { moneyText } from "./money-text";
import { parcelNumber } from "./order-ids";
import { piecesOf, readLines } from "./order-lines";
import { amountsToCollect, readParcels, setParcel } from "./parcels";
import type { Figures, Order, Parcel } from "./tables";

type Derived = keyof Figures | "id" | "version" | "status" | "deliveredAt";
export type OrderPatch = Partial<Omit<Order, Derived>>;

/**
 * The only writer of an existing order, which must be locked. It ends every change: it reads the
 * amounts from the ledger and the status from the parcels, adds to the history, and announces it.
 */
export async function saveOrder(
  trx: Database,
  order: Order,
  { text, ...patch }: OrderPatch & { text: string },
  by: By,
): Promise<Order> {
  const figures = figuresOf(await readLedger(trx, order.id));
  const parcels = await readParcels(trx, order.id);
  const status = statusOf(parcels, piecesOf(await readLines(trx, order.id)), figures);
  const arrived = parcels.find((one) => one.deliveredAt !== null);
  const deliveredAt = arrived ? (order.deliveredAt ?? arrived.deliveredAt) : null;

  const sentences = [text, ...(await askFor(trx, parcels, amountDue({ ...figures, status })))];
  const hasSettled = (order.status === "Completed") !== (status === "Completed");
  if (hasSettled && status !== "Returned") sentences.push(`The order is now ${status}.`);
  const version = order.version + 1;
  await addToHistory(trx, order, sentences.join(" "), by, version);
  // What was proved of one number says nothing of another.
  if (patch.phone && patch.phone !== order.phone) patch.phoneProof = null;

  const saved = await trx
    .updateTable("orders")
    .set({ ...patch, ...figures, status, deliveredAt, version })
    .where("id", "=", order.id)
    .returningAll()
    .executeTakeFirstOrThrow();
  const { at, quietly } = by;
  await by.announce(trx, "order-changed", { before: order, after: saved, at, quietly });
  const hasArrived = order.deliveredAt === null && saved.deliveredAt !== null;
  if (hasArrived) await by.announce(trx, "order-delivered", { order: saved, at: by.at });
  return saved;
}

export async function addToHistory(
  trx: Database,
  order: Order,
  text: string,
  { actor, at }: Author,
  version: number | null = null,
): Promise<void> {
  await trx
    .insertInto("orderEvents")
    .values({ orderId: order.id, text, actor, at, version })
    .execute();
}

/** Until it ships, an order is in its first parcel's state. */
function statusOf(parcels: Parcel[], piecesKept: number, figures: Figures): OrderStatus {
  const first = parcels[0]?.state;
  if (first === "Pending" || first === "Processing" || first === "Cancelled") return first;
  if (piecesKept === 0) return "Returned";
  if (!parcels.some(({ state }) => state === "Delivered")) return "Shipped";
  return toCollect({ ...figures, status: "Delivered" }) > 0 ? "Delivered" : "Completed";
}

/** Has the open parcels collect what is due, and says which couriers must be told. */
async function askFor(trx: Database, parcels: Parcel[], due: Poisha): Promise<string[]> {
  const reminders: string[] = [];
  for (const [parcel, amount] of amountsToCollect(parcels, due)) {
    if (amount === parcel.toCollect) continue;
    await setParcel(trx, parcel, { toCollect: amount });
    if (parcel.state !== "Shipped") continue;
    const amounts = `${moneyText(amount)}, not ${moneyText(parcel.toCollect)}`;
    reminders.push(`Tell ${parcel.courier} to collect ${amounts}, for ${parcelNumber(parcel)}.`);
  }
  return reminders;
}
