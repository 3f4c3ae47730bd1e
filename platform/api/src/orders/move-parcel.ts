import type { ChangeOf } from "@poshak/admin-contracts/order-changes";
import type { ParcelState } from "@poshak/admin-contracts/order-terms";
import { isOpen, linesIn } from "@poshak/admin-contracts/parcel";
import { isPostgres } from "@poshak/storage/database";
import { sql } from "kysely";
import type { Poisha } from "poshak/shared/contracts/money";
import { fieldRefusal, Refusal } from "../kernel/refusal";
import type { Database } from "../kernel/tables";
import type { By } from "./acting-as";
import { collectedEntry } from "./collected";
import { leftWith } from "./courier-key";
import { describeChanges } from "./describe-changes";
import { enter, stepOf } from "./ledger";
import { moneyText } from "./money-text";
import { parcelNumber } from "./order-ids";
import { assertAllowed } from "./order-rules";
import { readParcels, type Shipment, setParcel } from "./parcels";
import { saveOrder } from "./save-order";
import type { Order, OrderLine, Parcel } from "./tables";

/** Any number, as long as no other lock of two keys begins with it. */
const CONSIGNMENT_LOCKS = 1;

export type Shipping = ChangeOf<"ship" | "shipment"> & { courier: string };

export async function shipParcel(
  trx: Database,
  order: Order,
  change: Shipping,
  by: By,
): Promise<Order> {
  const parcel = choose(await readParcels(trx, order.id), "Processing", change.exchange);
  const shipment = await checkShipment(trx, parcel, change);
  await setParcel(trx, parcel, { ...shipment, state: "Shipped" });

  const which = parcel.exchange > 0 ? ` ${parcelNumber(parcel)}` : "";
  const consignment = shipment.consignment ? `, consignment ${shipment.consignment}` : "";
  const expected = shipment.expectedOn ? `, expected ${shipment.expectedOn}` : "";
  const text = `Shipped${which} by ${shipment.courier}${consignment}${expected}.`;
  const saved = await saveOrder(trx, order, { text }, by);
  const shipped = { order: saved, exchange: parcel.exchange, at: by.at, quietly: by.quietly };
  await by.announce(trx, "parcel-shipped", shipped);
  return saved;
}

/** Corrects the newest parcel, unless one is named. Giving a courier to a waiting one ships it. */
export async function changeShipment(
  trx: Database,
  order: Order,
  change: Shipping,
  by: By,
): Promise<Order> {
  const parcels = await readParcels(trx, order.id);
  const parcel = parcels
    .filter(({ state }) => state !== "Cancelled")
    .findLast(({ exchange }) => exchange === (change.exchange ?? exchange));
  if (!parcel) throw new Refusal("not-allowed", "This order has no such parcel.");
  if (parcel.state === "Processing") {
    assertAllowed("ship", order, parcels);
    return shipParcel(trx, order, { ...change, exchange: parcel.exchange }, by);
  }
  const shipment = await checkShipment(trx, parcel, change);
  await setParcel(trx, parcel, shipment);
  const which = parcel.exchange > 0 ? ` of ${parcelNumber(parcel)}` : "";
  const text = [`Changed the shipment${which}.`, ...describeChanges(parcel, shipment)].join(" ");
  return saveOrder(trx, order, { text }, by);
}

export async function deliverParcel(
  trx: Database,
  order: Order,
  change: ChangeOf<"deliver">,
  by: By,
): Promise<Order> {
  const parcel = choose(await readParcels(trx, order.id), "Shipped", change.exchange);
  const { collected = parcel.toCollect } = change;
  await handOver(trx, order, parcel, collected, by);
  const which = parcel.exchange > 0 ? parcelNumber(parcel) : "the order";
  const amounts = `${moneyText(collected)}, not ${moneyText(parcel.toCollect)}`;
  const surprise = collected === parcel.toCollect ? "" : ` The courier collected ${amounts}.`;
  return saveOrder(trx, order, { text: `Marked ${which} delivered.${surprise}` }, by);
}

/** The shopper gets the parcel, and the courier the money. */
export async function handOver(
  trx: Database,
  order: Order,
  parcel: Parcel,
  amount: Poisha,
  by: By,
): Promise<void> {
  const when = { deliveredAt: by.at, deliveredIn: stepOf(order) };
  await setParcel(trx, parcel, { state: "Delivered", ...when, toCollect: amount });
  await enter(trx, order, [collectedEntry(parcel, amount)], by);
}

/** The parcel that was named, or else the oldest in this state. */
function choose(parcels: Parcel[], state: ParcelState, named: number | undefined): Parcel {
  const parcel = parcels.find(
    (one) => one.state === state && one.exchange === (named ?? one.exchange),
  );
  if (parcel) return parcel;
  throw new Refusal("not-allowed", `This order has no such parcel that is ${state}.`);
}

/** Refuses a consignment number that the same courier has given to another parcel. */
async function checkShipment(
  trx: Database,
  parcel: Parcel,
  { courier, consignment, expectedOn }: Shipping,
): Promise<Shipment> {
  const shipment = { courier, consignment: consignment || null, expectedOn: expectedOn ?? null };
  const isAsBefore = courier === parcel.courier && consignment === parcel.consignment;
  if (!consignment || isAsBefore) return shipment;

  const number = sql<string>`lower(${consignment})`;
  if (isPostgres(trx)) {
    await sql`select pg_advisory_xact_lock(${CONSIGNMENT_LOCKS}, hashtext(${number}))`.execute(trx);
  }
  const other = await trx
    .selectFrom("parcels")
    .select(["orderId", "exchange"])
    .where(sql`lower(consignment)`, "=", number)
    .where(leftWith(courier))
    .where("id", "!=", parcel.id)
    .executeTakeFirst();
  if (!other) return shipment;
  throw consignmentUsed(other);
}

export function consignmentUsed(other: Pick<Parcel, "orderId" | "exchange">): Refusal {
  const message = `Parcel ${parcelNumber(other)} already has this consignment number.`;
  return fieldRefusal("consignment-used", "consignment", message);
}

/** A parcel of which everything is back before it was delivered was refused, lost or never sent. */
export async function closeEmptied(
  trx: Database,
  order: Order,
  lines: OrderLine[],
  lostAt: number | null = null,
): Promise<string[]> {
  const outcomes: string[] = [];
  for (const parcel of await readParcels(trx, order.id)) {
    if (!isOpen(parcel) || linesIn(parcel, lines).length > 0) continue;
    const wasSent = parcel.state === "Shipped";
    const ending = wasSent
      ? ({ state: "Returned", lostAt } as const)
      : ({ state: "Cancelled" } as const);
    await setParcel(trx, parcel, { ...ending, toCollect: 0 });
    const fate = lostAt === null ? "was refused" : "was lost or damaged";
    const which = parcel.exchange > 0 ? parcelNumber(parcel) : "The parcel";
    outcomes.push(`${which} ${wasSent ? fate : "will not be sent"}.`);
  }
  return outcomes;
}
