import type { LocalShop } from "@poshak/e2e/local-shop";
import type { Database } from "better-sqlite3";
import { withDatabase } from "./open-shops";

/** By table, parents first: the text columns that must differ in each copy. */
type Family = Record<string, string[]>;

const PRODUCTS: Family = {
  products: ["sku", "import_key"],
  colours: [],
  sizes: ["sku"],
  pictures: [],
};
const ORDERS: Family = {
  orders: ["public_id", "tracking_id"],
  order_lines: [],
  order_entries: [],
  parcels: [],
  order_events: [],
};

/** A history of 200 orders a day, two to a customer, all but the last 600 delivered and paid. */
const AGE_ORDERS = `
  update orders set
    phone = printf('017%08d', id % (:last / 2)),
    placed_at = :now - (:last - id) * 432000,
    status = case (:last - id) / 200
      when 0 then 'Pending' when 1 then 'Processing' when 2 then 'Shipped' else 'Completed' end,
    paid = iif(:last - id < 600, 0, total),
    delivered_at = iif(:last - id < 600, null, :now - (:last - id - 600) * 432000)`;

const AGE_PARCELS_AND_LEDGERS = `
  update parcels set (state, delivered_at) = (
    select iif(status = 'Completed', 'Delivered', status), delivered_at
    from orders where orders.id = order_id);
  insert into order_entries (order_id, kind, method, amount, at)
    select id, kind, 'Cash', paid, delivered_at
    from orders, (select 'collected' as kind union all select 'cash') where paid > 0`;

/** Restarts the shop with copies of its products, which is far quicker than importing as many. */
export async function multiplyProducts(shop: LocalShop, times: number): Promise<void> {
  await shop.stop();
  withDatabase(shop, (db) => multiply(db, PRODUCTS, times));
  await shop.start();
}

export async function multiplyOrders(shop: LocalShop, times: number): Promise<void> {
  await shop.stop();
  withDatabase(shop, (db) => {
    multiply(db, ORDERS, times);
    db.prepare(AGE_ORDERS).run({ last: BigInt(lastId(db, "orders")), now: BigInt(Date.now()) });
    db.exec(AGE_PARCELS_AND_LEDGERS);
  });
  await shop.start();
}

function multiply(db: Database, family: Family, times: number): void {
  const steps = new Map(Object.keys(family).map((table) => [table, lastId(db, table)]));
  for (const [table, distinct] of Object.entries(family)) {
    const columns = (db.pragma(`table_info(${table})`) as { name: string }[]).map(
      ({ name }) => name,
    );
    const keys = db.pragma(`foreign_key_list(${table})`) as { from: string; table: string }[];
    const values = columns.map((column) => {
      const parent = column === "id" ? table : keys.find(({ from }) => from === column)?.table;
      const step = parent && steps.get(parent);
      if (step) return `${column} + :copy * ${step}`;
      return distinct.includes(column) ? `${column} || '/${steps.get(table)}/' || :copy` : column;
    });
    const insert = db.prepare(
      `insert into ${table} (${columns}) select ${values} from ${table} where id <= ${steps.get(table)}`,
    );
    for (let copy = 1n; copy < times; copy++) insert.run({ copy });
  }
}

function lastId(db: Database, table: string): number {
  return Number(db.prepare(`select max(id) from ${table}`).pluck().get());
}
