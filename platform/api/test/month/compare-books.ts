import {
  HOLDINGS_API,
  PAYOUT_LINES_API,
  PAYOUTS_API,
  UNSETTLED_API,
} from "@poshak/admin-contracts/payouts";
import { expect } from "vitest";
import { PRODUCTS } from "../costs";
import { ADMIN } from "../order-desk";
import { csv, periodOf, report } from "./compare-reports";
import { numberIn } from "./dispatch";
import { allFacts, figuresOf, poisha, settlementOf } from "./expected";
import { COURIER_IDS, COURIERS, DAYS, dateOf, MINUTE, type Month, ok, taka } from "./open-month";
import { type Item, numberOf, type Parcel, sum } from "./purchase";

const WEEK = 7 * 24 * 60 * MINUTE;

/** What each courier holds and has kept, against its own books. This holds on any evening. */
export async function compareCouriers(month: Month) {
  const { couriers, toAccept } = await ok(month.staff.get(HOLDINGS_API));
  const { rows } = await report(month, "profit", { ...periodOf([1, DAYS]), by: "courier" });
  expect(toAccept).toBe(0);
  for (const id of COURIER_IDS) {
    const { held, short, paid } = month[id].books();
    const holding = couriers.find(({ courier }) => courier === COURIERS[id]);
    const row = rows.find(({ name }) => name === COURIERS[id]);
    expect([id, poisha(holding.amount), poisha(row.courierFees)]).toEqual([
      id,
      held.collected + short,
      paid.deliveryFee + paid.cashFee,
    ]);
  }
}

/** Each parcel was booked once, and the shop has the courier's number for it. */
export async function compareConsignments(month: Month) {
  const booked = month.parcels().filter(({ courier }) => courier);
  const atCouriers = COURIER_IDS.flatMap((id) => month[id].parcels);
  expect(atCouriers.map((one) => numberIn(one.reference)).sort()).toEqual(
    booked.map(numberOf).sort(),
  );

  const inShop: string[] = [];
  for (let page = 1, seen = 0; seen < month.orders; page++) {
    const { orders, total } = await ok(month.staff.get(`${ADMIN}/orders?page=${page}`));
    expect(total).toBe(month.orders);
    seen += orders.length;
    for (const { number, consignment, booking } of orders.flatMap(({ parcels }) => parcels)) {
      if (consignment ?? booking) inShop.push(`${number} ${consignment ?? booking.consignment}`);
    }
  }
  const standing = booked.filter(({ purchase }) => purchase.isSale);
  expect(inShop.sort()).toEqual(
    standing.map((parcel) => `${numberOf(parcel)} ${parcel.carried!.consignment}`).sort(),
  );
}

/** Each payout's net, and the lists of short, unknown and overdue parcels. */
export async function comparePayouts(month: Month) {
  const get = (url: string) => ok(month.owner.get(url));
  const payouts = COURIER_IDS.flatMap((id) => month[id].payouts);
  const nets = (await get(PAYOUTS_API)).items.map((one) => [one.reference, poisha(one.net)]);
  expect(nets.sort()).toEqual(payouts.map(({ reference, net }) => [reference, net]).sort());

  const strangers = payouts.flatMap(({ lines }) => lines.filter((one) => one.parcel.isStranger));
  const { items: unknown } = await get(`${PAYOUT_LINES_API}?verdict=unknown`);
  expect(unknown.map((one) => [one.consignment, poisha(one.net)]).sort()).toEqual(
    strangers.map(({ parcel, net }) => [parcel.consignment, net]).sort(),
  );

  const owing = (parcel: Parcel) => {
    const { held, isPaid } = settlementOf(month, parcel);
    const { stage, toCollect = 0, collected = 0 } = parcel.carried ?? {};
    // A courier also answers for what its rider should have collected.
    const missed = stage === "delivered" ? toCollect - collected : 0;
    const isOverdue = parcel.deliveredAt! <= month.api.now() - WEEK;
    return { short: isPaid ? held + missed : 0, unpaid: !isPaid && isOverdue ? held : 0 };
  };
  for (const show of ["short", "unpaid"] as const) {
    const amounts = month.parcels().flatMap((parcel) => owing(parcel)[show] || []);
    const { total, amount } = await get(`${UNSETTLED_API}?show=${show}`);
    expect(amounts).not.toEqual([]);
    expect([total, poisha(amount)], show).toEqual([amounts.length, sum(amounts, Number)]);
  }
}

export async function compareDashboard(month: Month) {
  const { sales, waiting, cashToCollect } = await ok(month.owner.get(`${ADMIN}/dashboard`));
  const facts = allFacts(month);
  expect(sales).toEqual(
    Array.from({ length: DAYS }, (_, at) => {
      const { orders, sales } = figuresOf(facts.filter(({ day }) => day === at + 1));
      return { day: dateOf(at + 1), orders, amount: taka(sales) };
    }),
  );
  const count = (has: (one: ReturnType<Month["all"]>[0]) => boolean) =>
    month.all().filter(has).length;
  expect(waiting).toMatchObject({
    // It is the Pending queue, which has unpaid online orders too.
    toConfirm: count(({ standing }) => standing === "to call" || standing === "unpaid"),
    onTheWay: count(({ parcels }) => parcels.some(({ state }) => state === "on the way")),
    toRefund: count(({ owed }) => owed < 0),
    onHold: 0,
  });
  const { notShipped, onTheWay } = cashToCollect;
  expect(poisha(notShipped) + poisha(onTheWay)).toBe(figuresOf(facts).toCollect);
}

function worthOf(items: Item[]) {
  return {
    pieces: sum(items, ({ stock }) => stock),
    atPrice: taka(sum(items, ({ stock, price }) => stock * price)),
    atCost: taka(sum(items, ({ stock, cost }) => stock * (cost ?? 0))),
    piecesWithoutCost: sum(items, ({ stock, cost }) => (cost === null ? stock : 0)),
  };
}

/** Each size's pieces, the stock's value, and what will run out in 14 days at the month's rate. */
export async function compareStock(month: Month) {
  const { whole, products, runningOut } = await report(month, "stock");
  const file = await csv(month, "stock.csv");
  expect(whole).toEqual(worthOf(month.items));
  for (const id of new Set(month.items.map(({ productId }) => productId))) {
    const items = month.items.filter(({ productId }) => productId === id);
    const { name, colours } = await ok(month.owner.get(`${PRODUCTS}/${id}`));
    expect(colours[0].sizes).toMatchObject(items.map(({ stock }) => ({ stock })));
    const value = worthOf(items);
    expect(products).toContainEqual({ id, name, ...value });
    const cost = value.piecesWithoutCost ? "missing" : value.atCost;
    const cells = [name, value.pieces, value.atPrice, cost, value.piecesWithoutCost].map(String);
    expect(file.map(Object.values)).toContainEqual(cells);
  }

  const lines = month.all().flatMap((one) => (one.isSale ? one.lines : []));
  const low = month.items.flatMap((item) => {
    const sold = sum(lines, (line) => (line.item === item ? line.kept + line.damaged : 0));
    return sold > 0 && item.stock * DAYS <= 14 * sold ? [[item.sizeId, item.stock, sold]] : [];
  });
  const shown = runningOut.sizes.map(({ sizeId, stock, sold }) => [sizeId, stock, sold]);
  expect(shown.sort()).toEqual(low.sort());
}
