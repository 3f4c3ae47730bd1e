import type { UntypedDatabase } from "@poshak/storage/migrate";
import { type RawBuilder, sql } from "kysely";

/** Amounts are poisha. */
export interface PastOrder {
  id: number;
  status: string;
  subtotal: number;
  discount: number;
  deliveryDiscount: number;
  deliveryCharge: number;
  total: number;
  paid: number;
  attention: string | null;
  deliveredAt: number | null;
  couponKind: string | null;
  couponValue: number;
  /** What the first parcel's pieces cost. */
  packed: number;
  /** What edits took off the order, less what they added. */
  editedOff: number;
  events: PastEvent[];
  payments: { kind: string; amount: number; at: number }[];
}

/** An event's kind, and what each charge was before it, if it changed that charge. */
export interface PastEvent {
  kind: keyof typeof OPENINGS;
  at: number;
  discountWas?: number;
  deliveryWas?: number;
}

/** The words with which schema 18 began its events. They are all that it kept of earlier charges. */
const OPENINGS = {
  edit: /^Edited the order\./,
  deliver: /^Marked the order delivered\./,
  adjust: /^Adjusted the charges\./,
  return: /^(The parcel was refused|Everything was returned|Took a return|Delivered in part)\./,
};

const hasReturn = sql`orders.id in (select order_id from order_lines where returned > 0)`;
const isSuspect = sql`is_test = 0 and status <> 'Cancelled' and (${hasReturn} or orders.id in (
  select order_id from stock_movements where reason = 'order-edit'))`;

/** The orders that had pieces edited or returned, as no other could go wrong. */
export async function readPastOrders(db: UntypedDatabase): Promise<PastOrder[]> {
  const read = async <Row>(query: RawBuilder<Row>): Promise<Row[]> =>
    (await query.execute(db)).rows;
  // An edit deleted the lines that it removed, so their price is the best guess that is left.
  const price = sql`coalesce(
    (select min(unit_price) from order_lines as line
      where line.order_id = move.order_id and line.size_id = move.size_id),
    (select min(unit_price) from order_lines as line
      where line.order_id = move.order_id and line.product_id = sizes.product_id),
    sizes.price)`;
  const orders = await read(sql<Omit<PastOrder, "events" | "payments">>`
    select orders.*, coupons.kind as coupon_kind, coalesce(coupons.value, 0) as coupon_value,
      (select cast(sum(quantity * unit_price) as bigint) from order_lines
        where order_id = orders.id and exchange = 0) as packed,
      cast(coalesce(edits.worth, 0) as bigint) as edited_off
    from orders left join coupons on code = coupon_code left join (
      select move.order_id, sum(move.quantity * ${price}) as worth
      from stock_movements as move join sizes on sizes.id = move.size_id
      where reason = 'order-edit' group by move.order_id
    ) as edits on edits.order_id = orders.id
    where ${isSuspect} order by orders.id`);

  const past: PastOrder[] = [];
  for (const order of orders) {
    const events = await read(sql<{ text: string; at: number }>`
      select text, at from order_events where order_id = ${order.id} order by id`);
    const payments = await read(sql<PastOrder["payments"][number]>`
      select kind, amount, at from order_entries
      where order_id = ${order.id} and kind in ('advance', 'online', 'cash', 'refund')`);
    past.push({ ...order, events: events.flatMap(readEvent), payments });
  }
  return past;
}

function readEvent({ text, at }: { text: string; at: number }): PastEvent[] {
  const kinds = Object.keys(OPENINGS) as PastEvent["kind"][];
  const kind = kinds.find((one) => OPENINGS[one].test(text));
  const was = (label: string): number | undefined => {
    const taka = text.match(new RegExp(`${label}: Tk ([\\d,.]+) → `))?.[1];
    return taka === undefined ? undefined : Math.round(Number(taka.replaceAll(",", "")) * 100);
  };
  return kind
    ? [{ kind, at, discountWas: was("Discount"), deliveryWas: was("Delivery charge") }]
    : [];
}
