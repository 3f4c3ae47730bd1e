import type { WantedLine } from "@poshak/admin-contracts/order-changes";
import { type CatalogSize, findSizes } from "../catalog/find-sizes";
import { lockStock } from "../catalog/stock/lock-stock";
import { netMoves, type StockMove } from "../catalog/stock/move-stock";
import { Refusal } from "../kernel/refusal";
import type { Database } from "../kernel/tables";
import { describeItem, type NewLine } from "../orders/order-lines";
import type { OrderLine } from "../orders/tables";

/**
 * These sizes at what they cost on an order with these lines. Another size or colour of something
 * already on it costs what was paid, as long as the catalogue prices the two alike: swapping M for
 * L after a sale has ended costs nothing.
 */
export async function pricedForOrder(
  db: Database,
  now: number,
  sizes: CatalogSize[],
  lines: OrderLine[],
): Promise<CatalogSize[]> {
  const soldIds = lines.map((line) => line.sizeId);
  const sold = await findSizes(db, now, "id", soldIds);
  const priceToday = new Map(sold.map((size) => [size.sizeId, size.unitPrice]));
  return sizes.map((size) => {
    const alike = lines.filter(
      (line) => line.productId === size.productId && priceToday.get(line.sizeId) === size.unitPrice,
    );
    const line = alike.find(({ sizeId }) => sizeId === size.sizeId) ?? alike[0];
    return { ...size, unitPrice: line?.unitPrice ?? size.unitPrice };
  });
}

/** What staff asked for as priced lines, one for each size. A size already on the order may stay. */
export async function resolveLines(
  trx: Database,
  now: number,
  wanted: WantedLine[],
  lines: OrderLine[],
): Promise<NewLine[]> {
  const ids = wanted.map((line) => line.sizeId);
  const sizes = await pricedForOrder(trx, now, await findSizes(trx, now, "id", ids), lines);
  return netMoves(wanted).map(({ sizeId, quantity }) => {
    const size = sizes.find((candidate) => candidate.sizeId === sizeId);
    if (size && (size.isAvailable || lines.some((line) => line.sizeId === sizeId))) {
      return { ...size, quantity };
    }
    throw new Refusal("unavailable", `${size ? describeItem(size) : "An item"} is not on sale.`);
  });
}

/** The moves that take `taken` and put `freed` back. Refuses by name what is short. */
export async function planMoves(
  trx: Database,
  taken: NewLine[],
  freed: StockMove[],
): Promise<StockMove[]> {
  const taking = taken.map(({ sizeId, quantity }) => ({ sizeId, quantity: -quantity }));
  const moves = netMoves([...freed, ...taking]);
  const ids = [...freed, ...taking].map((move) => move.sizeId);
  const stock = await lockStock(trx, ids);
  for (const line of taken) {
    const needed = -(moves.find((move) => move.sizeId === line.sizeId)?.quantity ?? 0);
    const available = stock.get(line.sizeId) ?? 0;
    if (needed <= available) continue;
    const message = `${describeItem(line)}: ${needed} more needed, and ${available} in stock.`;
    throw new Refusal("out-of-stock", message);
  }
  return moves;
}
