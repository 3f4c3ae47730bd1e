import { toTaka } from "poshak/shared/contracts/money";
import type { Exchangeable, OwnOrder } from "poshak/shared/contracts/order-requests";
import { findSizes } from "../../catalog/find-sizes";
import type { ShopData } from "../../kernel/context";
import type { Database } from "../../kernel/tables";
import { kept, readLines } from "../../orders/order-lines";
import { readParcels } from "../../orders/parcels";
import type { Order } from "../../orders/tables";
import { pricedForOrder } from "../wanted-lines";
import { askedPieces, exchangesOf } from "./stored-requests";
import { reasonsInTime } from "./what-is-open";

export async function readOwnOrder({ db, now }: ShopData, order: Order): Promise<OwnOrder> {
  const reasons = reasonsInTime(order, now());
  const [latest] = await exchangesOf(db, order.id);
  return {
    placedAt: order.placedAt,
    reasons,
    lines: reasons.length > 0 ? await readExchangeable(db, order, now()) : [],
    request: latest
      ? { ...latest, pieces: askedPieces(latest), answer: latest.answer ?? "" }
      : null,
  };
}

/** The pieces that the shopper has in hand, each with the colours and sizes of its product. */
export async function readExchangeable(
  db: Database,
  order: Order,
  now: number,
): Promise<Exchangeable[]> {
  const lines = await readLines(db, order.id);
  const delivered = (await readParcels(db, order.id)).filter(({ state }) => state === "Delivered");
  const inHand = lines.filter(
    (line) => kept(line) > 0 && delivered.some(({ exchange }) => exchange === line.exchange),
  );
  const productIds = inHand.map(({ productId }) => productId);
  const sizes = await findSizes(db, now, "productId", productIds);
  const onSale = sizes.filter(({ isAvailable }) => isAvailable);
  const offers = await pricedForOrder(db, now, onSale, lines);
  return inHand.map((line) => ({
    ...line,
    lineId: line.id,
    quantity: kept(line),
    choices: offers
      .filter(({ productId }) => productId === line.productId)
      .map(({ sizeId, colour, size, stock, unitPrice }) => ({
        sizeId,
        colour,
        size,
        inStock: stock > 0,
        extra: toTaka(unitPrice - line.unitPrice),
      })),
  }));
}
