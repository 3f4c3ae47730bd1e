import type { Insertable } from "kysely";
import type { Poisha } from "poshak/shared/contracts/money";
import { precompiled } from "../core/precompiled";
import type { Database, Tables } from "../core/tables";
import type { OrderLine } from "./tables";

export type NewLine = Omit<OrderLine, "id" | "orderId" | "returned" | "writtenOff" | "exchange">;

type Item = Pick<OrderLine, "name" | "colour" | "size">;

type Counted = { quantity: number; returned?: number };

const selectLines = precompiled((db, { orderId }: { orderId: number }) =>
  db.selectFrom("orderLines").selectAll().where("orderId", "=", orderId).orderBy("id"),
);

const insertLines = precompiled((db, { rows }: { rows: Insertable<Tables["orderLines"]>[] }) =>
  db.insertInto("orderLines").values(rows),
);

export function readLines(db: Database, orderId: number): Promise<OrderLine[]> {
  return selectLines(db, { orderId });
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

export async function addLines(
  trx: Database,
  orderId: number,
  lines: NewLine[],
  { exchange = 0 }: { exchange?: number } = {},
): Promise<void> {
  if (lines.length === 0) return;
  const rows = lines.map((line) => {
    const { productId, sizeId, name, nameBn, sku, colour, size, picture } = line;
    const item = { productId, sizeId, name, nameBn, sku, colour, size, picture };
    return { ...item, orderId, unitPrice: line.unitPrice, quantity: line.quantity, exchange };
  });
  await insertLines(trx, { rows });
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
