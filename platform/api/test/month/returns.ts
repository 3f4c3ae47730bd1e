import { expect } from "vitest";
import { ADMIN } from "../order-desk";
import { type Month, ok, taka } from "./open-month";
import { type Line, numberOf, type Parcel, type Purchase, sum } from "./purchase";
import { pickItem } from "./shoppers";

type Pieces = { line: Line; quantity: number }[];

export const piecesIn = (parcel: Parcel): Pieces =>
  parcel.purchase.lines
    .filter((line) => line.parcel === parcel && line.kept > 0)
    .map((line) => ({ line, quantity: line.kept }));

const lineIdOf = (order: any, { item, parcel }: Line) =>
  order.lines.find((one) => one.sizeId === item.sizeId && one.exchange === parcel.exchange).id;

async function takeReturn(month: Month, purchase: Purchase, pieces: Pieces) {
  const order = await month.read(purchase);
  const returned = pieces.map(({ line, quantity }) => {
    const isDamaged = month.dice.happens("piece damaged");
    purchase.takeBack(line, quantity, isDamaged);
    return { lineId: lineIdOf(order, line), quantity, restock: !isDamaged };
  });
  purchase.closeReturn();
  await month.change(order, { action: "return", returned });
}

/** A rider has brought goods back, which the shop must by now be expecting. */
export async function countGoods(month: Month, parcel: Parcel, pieces: Pieces) {
  const { toCount } = await ok(month.staff.get(`${ADMIN}/orders/${parcel.purchase.id}/news`));
  expect(toCount, `${numberOf(parcel)} to count`).toMatchObject([{ exchange: parcel.exchange }]);
  if (parcel.state === "on the way") parcel.state = "refused";
  await takeReturn(month, parcel.purchase, pieces);
}

/** Some days after a delivery, its shopper may send a piece back or ask for another. */
export async function afterDelivery(month: Month, parcel: Parcel) {
  const { dice } = month;
  const { purchase } = parcel;
  const { line } = dice.pick(piecesIn(parcel));
  if (dice.happens("piece returned")) return takeReturn(month, purchase, [{ line, quantity: 1 }]);
  if (!dice.happens("piece exchanged")) return;

  const otherSize = month.items.find(
    (one) => one.product === line.item.product && one !== line.item && one.stock > 0,
  );
  const item = (!dice.happens("exchange for another product") && otherSize) || pickItem(month);
  const isDamaged = dice.happens("piece damaged");
  purchase.exchange(line, item, isDamaged);
  const order = await month.read(purchase);
  await month.change(order, {
    action: "return",
    returned: [{ lineId: lineIdOf(order, line), quantity: 1, restock: !isDamaged }],
    replacements: [{ sizeId: item.sizeId, quantity: 1 }],
  });
}

/** Pays back what shoppers are owed, the way that they paid. */
export async function payRefunds(month: Month) {
  const { dice, day, gateway } = month;
  for (const purchase of month.all().filter(({ owed }) => owed < 0)) {
    const amount = -purchase.owed;
    const online = sum(purchase.transfers, (one) => (one.kind === "advance" ? 0 : one.amount));
    purchase.transfers.push({ day, kind: "refund", amount: -amount });
    dice.note(amount <= online ? "refund by gateway" : "refund by wallet");
    if (amount <= online) await refundOnline(month, purchase, amount);
    else {
      const refund = { action: "refund", amount: taka(amount), method: "bKash" };
      await month.change(await month.read(purchase), refund);
    }
  }
  for (const refund of gateway.refunds) refund.status = "refunded";
}

async function refundOnline({ owner }: Month, { id }: Purchase, amount: number) {
  const payments = `${ADMIN}/orders/${id}/online-payments`;
  const [{ id: paymentId, refundable }] = await ok(owner.get(payments));
  const refund = { amount: taka(amount), refundable, reason: "Owed" };
  await ok(owner.post(`${payments}/${paymentId}/refunds`, refund));
}
