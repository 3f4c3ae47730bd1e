import {
  PAYOUT_PAGE_SIZE,
  type UnsettledParcel,
  type UnsettledParcels,
} from "@poshak/admin-contracts/payouts";
import { inChunks } from "../../kernel/in-chunks";
import type { Database } from "../../kernel/tables";
import { parcelNumber } from "../../orders/order-ids";
import { sum } from "./amounts";
import { carrierNamed } from "./carrier";
import { courierOf, type Held, heldParcels, isOverdue } from "./holdings";
import { readShortfalls } from "./shortfalls";

export async function listShort(db: Database, page: number): Promise<UnsettledParcels> {
  const { shown, ...sums } = pageOf(await readShortfalls(db), page);
  const payouts = await db
    .selectFrom("payouts")
    .select(["id", "courierName as courier", "reference", "unexplained", "givenUp"])
    .where((eb) => eb(eb("unexplained", "+", eb.ref("givenUp")), "<", 0))
    .orderBy("paidAt")
    .execute();
  return {
    ...sums,
    items: shown.map((short) => present(short, short.line.payout)),
    payouts: payouts.map((one) => ({ ...one, amount: -one.unexplained - one.givenUp })),
  };
}

/** Delivered a week ago or more. One that was paid short is on the other list. */
export async function listUnpaid(
  db: Database,
  now: number,
  page: number,
): Promise<UnsettledParcels> {
  const short = new Set((await readShortfalls(db)).map(({ parcel }) => parcel.id));
  const unpaid = (await heldParcels(db)).filter(
    (held) => isOverdue(held, now) && !short.has(held.parcel.id),
  );
  const { shown, ...sums } = pageOf(unpaid, page);
  const ids = shown.map(({ parcel }) => parcel.id);
  const offered = await inChunks(ids, (chunk) =>
    db
      .selectFrom("payoutLines")
      .innerJoin("payouts", "payouts.id", "payoutId")
      .select(["parcelId", "payouts.id", "payouts.reference"])
      .where("parcelId", "in", chunk)
      .where((eb) => eb.and({ state: "new", isSetAside: 0 }))
      .execute(),
  );
  const payouts = new Map(offered.map(({ parcelId, ...payout }) => [parcelId, payout]));
  const items = shown.map((held) => present(held, payouts.get(held.parcel.id) ?? null));
  return { ...sums, items, payouts: [] };
}

/** Oldest first. */
function pageOf<Item extends Held>(
  all: Item[],
  page: number,
): { shown: Item[]; total: number; amount: number } {
  all.sort((one, other) => (one.parcel.deliveredAt ?? 0) - (other.parcel.deliveredAt ?? 0));
  const shown = all.slice((page - 1) * PAYOUT_PAGE_SIZE, page * PAYOUT_PAGE_SIZE);
  return { shown, total: all.length, amount: sum(all.map(({ amount }) => amount)) };
}

function present({ parcel, amount }: Held, payout: UnsettledParcel["payout"]): UnsettledParcel {
  const { id: parcelId, orderId, consignment, deliveredAt } = parcel;
  const courier = carrierNamed(courierOf(parcel)).name;
  const named = { orderId, number: parcelNumber(parcel) };
  return { parcelId, parcel: named, courier, consignment, deliveredAt, amount, payout };
}
