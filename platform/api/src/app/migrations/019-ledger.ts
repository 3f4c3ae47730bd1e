import type { UntypedDatabase } from "@poshak/storage/migrate";
import { type SqlBool, sql } from "kysely";
import { counter } from "./columns";
import { correctOrders } from "./wrong-totals/correct-orders";

/** Payments become the ledger, keeping their ids, and each order's charges join them. */
export async function up(db: UntypedDatabase): Promise<void> {
  await addColumns(db);
  await readTerms(db);
  await enterCharges(db);
  await correctOrders(db);
  await spreadDiscounts(db);
  await readPercentages(db);
  await enterCollections(db);

  await db.schema.dropIndex("orders_refund_due").execute();
  await db.schema
    .createIndex("orders_refund_due")
    .on("orders")
    .column("is_test")
    .where(sql<SqlBool>`paid + with_courier > case status when 'Cancelled' then 0 else total end`)
    .execute();
}

async function addColumns(db: UntypedDatabase): Promise<void> {
  await db.schema.alterTable("order_payments").renameTo("order_entries").execute();
  const entries = db.schema.alterTable("order_entries");
  // The unique constraint stays with the renamed column.
  await entries.renameColumn("reference", "claim").execute();
  await entries.addColumn("reference", "text").execute();
  await entries.addColumn("note", "text", (column) => column.notNull().defaultTo("")).execute();
  for (const column of ["quantity", "size_id", "exchange", "step", "reverses"]) {
    await entries.addColumn(column, "integer").execute();
  }
  await sql`update order_entries set reference = claim`.execute(db);
  await sql`
    create unique index order_entries_reverses on order_entries (reverses)
    where reverses is not null
  `.execute(db);

  await sql`
    create index order_entries_reference on order_entries (reference) where reference is not null
  `.execute(db);

  const orders = db.schema.alterTable("orders");
  await orders.addColumn("delivery_discount", "bigint", counter).execute();
  await orders.addColumn("with_courier", "bigint", counter).execute();
  await orders.addColumn("discount_percent", "integer", counter).execute();
  await orders.addColumn("delivery_is_free", "integer", counter).execute();
  await orders.addColumn("delivery_is_set", "integer", counter).execute();
  await db.schema.alterTable("order_lines").addColumn("discount", "bigint", counter).execute();
}

async function readTerms(db: UntypedDatabase): Promise<void> {
  await sql`
    update orders set
      delivery_is_free = 1,
      delivery_discount = case when discount < delivery_charge then discount else delivery_charge end
    where coupon_code in (select code from coupons where kind = 'free-delivery')
  `.execute(db);
  await sql`
    update orders set delivery_discount = discount - subtotal / 100 * 100
    where discount - delivery_discount > subtotal
  `.execute(db);
  // A charge that is not the city's was set by staff, unless a shopper got it at an older rate.
  await sql`
    update orders set delivery_is_set = 1
    where delivery_charge <> coalesce((select delivery_charge from cities where id = city_id), 0)
      and (source <> 'web' or exists (
        select 1 from order_events where order_id = orders.id and text like '%Delivery charge:%'
      ))
  `.execute(db);
}

/** A percent coupon goes on applying to an order whose discount is still what it gives. */
async function readPercentages(db: UntypedDatabase): Promise<void> {
  await sql`
    update orders set discount_percent = coupons.value from coupons
    where code = coupon_code and kind = 'percent'
      and discount = subtotal * coupons.value / 10000 * 100
  `.execute(db);
}

/** In whole taka. Each share is the step between two running totals, so that they add up. */
async function spreadDiscounts(db: UntypedDatabase): Promise<void> {
  await sql`
    update order_lines
    set discount = (taka * running / subtotal - taka * (running - worth) / subtotal) * 100
    from (
      select line.id as line_id, subtotal,
        (orders.discount - delivery_discount) / 100 as taka,
        (quantity - returned) * unit_price as worth,
        cast(sum((quantity - returned) * unit_price)
          over (partition by order_id order by line.id) as bigint) as running
      from order_lines as line join orders on orders.id = order_id
      where orders.discount > delivery_discount and subtotal > 0
    ) as shares
    where id = line_id
  `.execute(db);
}

/** Only the history knows when a charge changed, so these are dated by the order or its last event. */
async function enterCharges(db: UntypedDatabase): Promise<void> {
  const lastEvent = sql`coalesce(
    (select max(at) from order_events where order_id = orders.id), placed_at)`;
  const lineEntries = [
    ["goods", 1, sql`quantity`, sql`case exchange when 0 then placed_at else ${lastEvent} end`],
    ["returned", -1, sql`(returned - written_off)`, lastEvent],
    ["written-off", -1, sql`written_off`, lastEvent],
  ] as const;
  for (const [kind, sign, pieces, at] of lineEntries) {
    await sql`
      insert into order_entries (order_id, kind, method, amount, note, size_id, exchange, quantity, at)
      select order_id, ${sql.lit(kind)}, '', ${sql.lit(sign)} * ${pieces} * unit_price,
        ${pieces} || ' × ' || line.name || ' (' || colour || ', ' || size || ')',
        size_id, exchange, ${pieces}, ${at}
      from order_lines as line join orders on orders.id = order_id
      where ${pieces} > 0 order by line.id
    `.execute(db);
  }

  const orderEntries = [
    ["discount", sql`delivery_discount - discount`, sql`placed_at`],
    ["delivery", sql`delivery_charge`, sql`placed_at`],
    ["delivery-discount", sql`-delivery_discount`, sql`placed_at`],
    ["cancelled", sql`case status when 'Cancelled' then -total else 0 end`, lastEvent],
  ] as const;
  for (const [kind, amount, at] of orderEntries) {
    await sql`
      insert into order_entries (order_id, kind, method, amount, at)
      select id, ${sql.lit(kind)}, '', ${amount}, ${at} from orders where ${amount} <> 0
    `.execute(db);
  }
}

/**
 * A courier collected all the cash that was recorded, and holds what a Delivered order awaits,
 * except what it awaits only because of a refund after the delivery.
 */
async function enterCollections(db: UntypedDatabase): Promise<void> {
  const refundedSince = sql`(
    select cast(coalesce(-sum(amount), 0) as bigint) from order_entries
    where order_id = orders.id and kind = 'refund' and at >= orders.delivered_at)`;
  await sql`
    update orders set with_courier = (total - paid - ${refundedSince}) / 100 * 100
    where status = 'Delivered' and with_courier = 0 and total > paid + ${refundedSince}
  `.execute(db);
  await sql`
    insert into order_entries (order_id, kind, method, amount, at)
    select id, 'collected', coalesce(courier, ''), with_courier + coalesce(cash, 0),
      coalesce(delivered_at, first_cash_at, placed_at)
    from orders left join (
      select order_id, sum(amount) as cash, min(at) as first_cash_at
      from order_entries where kind = 'cash' group by order_id
    ) as payouts on order_id = id
    where with_courier + coalesce(cash, 0) > 0
  `.execute(db);
}
