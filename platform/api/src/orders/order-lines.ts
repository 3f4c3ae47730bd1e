import type { Poisha } from "poshak/shared/contracts/money";
import type { Database } from "../kernel/tables";
import type { OrderLine } from "./tables";

export type NewLine = Omit<
  OrderLine,
  "id" | "orderId" | "returned" | "writtenOff" | "discount" | "exchange" | "unitCost"
> &
  Partial<Pick<OrderLine, "unitCost">>;

type Item = Pick<OrderLine, "name" | "colour" | "size">;

type Counted = { quantity: number; returned?: number };

export function readLines(db: Database, orderId: number): Promise<OrderLine[]> {
  return db
    .selectFrom("orderLines")
    .selectAll()
    .where("orderId", "=", orderId)
    .orderBy("id")
    .execute();
}

export async function withLines<Row extends { id: number }>(
  db: Database,
  orders: Row[],
): Promise<(Row & { lines: OrderLine[] })[]> {
  if (orders.length === 0) return [];
  const byId = new Map(orders.map((order) => [order.id, { ...order, lines: [] as OrderLine[] }]));
  const lines = await db
    .selectFrom("orderLines")
    .selectAll()
    .where("orderId", "in", [...byId.keys()])
    .orderBy("id")
    .execute();
  for (const line of lines) byId.get(line.orderId)?.lines.push(line);
  return [...byId.values()];
}

/** A line that brings no cost of its own takes its size's, which no caller therefore has to hold. */
export async function addLines(
  trx: Database,
  orderId: number,
  lines: NewLine[],
  { exchange = 0, shares = [] }: { exchange?: number; shares?: Poisha[] } = {},
): Promise<void> {
  if (lines.length === 0) return;
  const rows = lines.map((line, index) => {
    const { productId, sizeId, name, nameBn, sku, colour, size, picture } = line;
    const item = { productId, sizeId, name, nameBn, sku, colour, size, picture };
    const { unitPrice, quantity } = line;
    const { unitCost = trx.selectFrom("sizes").select("cost").where("id", "=", sizeId) } = line;
    const discount = shares[index] ?? 0;
    return { ...item, orderId, unitPrice, unitCost, quantity, exchange, discount };
  });
  await trx.insertInto("orderLines").values(rows).execute();
}

/** The pieces of a line that have not come back. */
export function kept({ quantity, returned = 0 }: Counted): number {
  return quantity - returned;
}

export function piecesOf(lines: Counted[]): number {
  return lines.reduce((sum, line) => sum + kept(line), 0);
}

export function subtotalOf(lines: (Counted & { unitPrice: Poisha })[]): Poisha {
  return lines.reduce((sum, line) => sum + kept(line) * line.unitPrice, 0);
}

/** Such as "Oxford Shirt (Blue, M)". */
export function describeItem({ name, colour, size }: Item): string {
  return `${name} (${colour}, ${size})`;
}

export function describeLine(item: Item, quantity: number): string {
  return `${quantity} × ${describeItem(item)}`;
}

/** What the customer has, or will have. */
export function describeLines(lines: (Item & Counted)[]): string {
  return lines
    .filter((line) => kept(line) > 0)
    .map((line) => describeLine(line, kept(line)))
    .join("; ");
}
