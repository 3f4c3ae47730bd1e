import type { Poisha } from "poshak/shared/contracts/money";
import type { Database } from "../core/tables";
import type { CatalogSize } from "./find-sizes";
import type { OrderLine } from "./tables";

export type NewLine = CatalogSize & { quantity: number };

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

export async function addLines(
  trx: Database,
  orderId: number,
  lines: NewLine[],
  { isReplacement = 0 }: { isReplacement?: number } = {},
): Promise<void> {
  if (lines.length === 0) return;
  const rows = lines.map(({ colourId, stock, isAvailable, ...sold }) => ({
    ...sold,
    orderId,
    isReplacement,
  }));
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

/** Such as "2 × Oxford Shirt (Blue, M)". */
export function describeLine(
  line: Pick<OrderLine, "name" | "colour" | "size">,
  quantity: number,
): string {
  const options = [line.colour, line.size].filter(Boolean).join(", ");
  return `${quantity} × ${line.name}${options && ` (${options})`}`;
}
