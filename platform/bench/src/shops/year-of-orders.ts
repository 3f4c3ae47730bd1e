import type { Database } from "better-sqlite3";

const YEAR_MS = 364 * 24 * 60 * 60 * 1000;

/** A number below `limit` that looks random, and is the same on every run. */
const dice = (of: string, salt: number, limit: number | string): string =>
  `((${of} * 2654435761 + ${salt} * 40503) % 1000003 * (${of} + ${salt}) % 999983 % ${limit})`;

const COURIER = `case ${dice("id", 1, 10)} when 0 then 'own rider' when 1 then 'Own Rider'
  when 2 then 'Second' when 3 then 'Second' else 'First' end`;

/** Of 100 orders, 8 are cancelled, 10 refused and 3 exchanged. The last 600 are on their way. */
const ORDERS = `
  with recursive serial (n) as (select 1 union all select n + 1 from serial where n < :orders)
  insert into orders (id, public_id, tracking_id, status, source, locale, name, phone, email, address,
    thana, postcode, city_id, note, payment_method, subtotal, discount, delivery_charge, total,
    vat_rate, placed_at)
  select n, printf('00000000-0000-4000-8000-%012d', n), printf('Y%013d', n),
    case when n > :orders - 600 then 'Shipped' when ${dice("n", 2, 100)} < 8 then 'Cancelled'
      when ${dice("n", 2, 100)} < 18 then 'Returned' else 'Completed' end,
    'web', 'en', 'Shopper ' || n, printf('017%08d', n / 2), 'shopper' || n || '@mail.example',
    'House 12, Road 5, Block C, near the central mosque', 'Sadar', '1209', 1 + ${dice("n", 3, 64)}, '',
    iif(${dice("n", 4, 100)} < 15, 'card', 'cod'), 0, 0, 0, 0, 750,
    :now - ${YEAR_MS} + n * ${YEAR_MS} / :orders
  from serial`;

const THE_REST = `
  update sizes set cost = price * 55 / 100 where id % 50 <> 0;
  create temp table picks as
    select orders.id as order_id, status, exchange, column1 as place,
      1 + (${dice("id", 5, "(select count(*) from sizes)")} + column1 * 101)
        % (select count(*) from sizes) as size_id
    from orders, (select *, column1 / 3 as exchange from (values (0), (1), (2), (3)))
    where iif(exchange, status = 'Completed' and ${dice("id", 2, 100)} < 21, column1 <= id % 3);
  insert into order_lines (order_id, product_id, size_id, name, sku, colour, size, picture, unit_price,
    unit_cost, quantity, returned, exchange, discount)
  select order_id, product_id, size_id, products.name, products.sku, 'Navy', sizes.name,
    '/photos/0123456789abcdef0123456789abcdef', price, cost, 1,
    picks.status = 'Returned'
      or (place = 0 and picks.status = 'Completed' and ${dice("order_id", 2, 100)} < 21),
    exchange, 0
  from picks join sizes on sizes.id = size_id join products on products.id = product_id
  order by order_id, place;
  update order_lines set discount = 5000 where order_id % 4 = 0 and returned = 0;

  update orders set (subtotal, discount, delivery_charge, total) = (
    select goods, off, charge, goods - off + charge from (
      select sum((quantity - returned) * unit_price) as goods, sum(order_lines.discount) as off,
        iif(status = 'Returned', 0, 13000) as charge
      from order_lines where order_id = orders.id));
  update orders set paid = total where status = 'Completed';
  update orders set gateway_fees = paid / 40 where payment_method <> 'cod';
  update orders set courier_fees = 11000 where status in ('Completed', 'Returned');

  insert into parcels (order_id, exchange, state, courier, consignment)
  select id, exchange, iif(status = 'Completed', 'Delivered', status),
    iif(status = 'Cancelled', null, ${COURIER}), 'C' || id || '-' || exchange
  from orders join (select distinct order_id, exchange from order_lines) on order_id = id order by id;

  insert into order_entries (order_id, kind, method, amount, reference, quantity, size_id, exchange, at)
  select order_id, kind, '', amount, reference, quantity, size_id, exchange, placed_at + later from (
    select order_id, 'goods' as kind, unit_price as amount, null as reference, 1 as quantity, size_id,
      exchange, 0 as later from order_lines
    union all select order_id, 'returned', -unit_price, null, 1, size_id, exchange, 3e8
      from order_lines where returned
    union all select id, 'discount', -discount, null, null, null, null, 0 from orders
    union all select id, 'delivery', delivery_charge, null, null, null, null, 0 from orders
    union all select id, 'cancelled', -total, null, null, null, null, 1e6
      from orders where status = 'Cancelled'
    union all select id, column1, paid, null, null, null, null, 4e8
      from orders, (values ('collected'), ('cash')) where payment_method = 'cod'
    union all select id, 'online', paid, 'P' || id, null, null, null, 1e4
      from orders where payment_method <> 'cod'
    union all select id, 'gateway-fee', -gateway_fees, 'P' || id, null, null, null, 1e4 from orders
    union all select id, 'courier-fee', -courier_fees, null, null, null, 0, 4e8 from orders
  ) join orders on id = order_id where amount <> 0 order by placed_at + later;

  insert into order_landings (order_id, channel, campaign, click_kind, click_id, landed_at)
  select id, 'facebook', 'campaign ' || (id / 5000 * 2 + id % 3), 'fbclid', printf('%0100d', id), placed_at
  from orders where ${dice("id", 6, 100)} < 60;
  insert into campaign_costs (campaign, first_day, last_day, amount, note)
  select campaign, date(min(landed_at) / 1000, 'unixepoch'), date(max(landed_at) / 1000, 'unixepoch'),
    count(*) * 15000, ''
  from order_landings group by campaign having min(order_id) % 10 <> 0`;

/** Fills a shop that has products and no orders with a year of them, up to now. */
export function addYearOfOrders(db: Database, orders: number): void {
  db.prepare(ORDERS).run({ orders: BigInt(orders), now: BigInt(Date.now()) });
  db.exec(THE_REST);
}
