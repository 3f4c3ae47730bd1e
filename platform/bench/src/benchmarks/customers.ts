import {
  CUSTOMER_FILE_LIMITS,
  CUSTOMER_SORTS,
  CUSTOMERS_API,
} from "@poshak/admin-contracts/customers";
import {
  type Benchmark,
  counted,
  median,
  milliseconds,
  type Row,
  seconds,
  timed,
} from "../benchmark";
import { send } from "../load/call";
import { guestOrders, isPlaced } from "../shops/guest-orders";
import { multiplyOrders } from "../shops/multiply";
import { openVariedShop, withDatabase } from "../shops/open-shops";
import { signIn } from "../shops/sign-in";

const SAMPLES = 9;

const CALLS = {
  ...Object.fromEntries(CUSTOMER_SORTS.map((sort) => [`List, sorted by ${sort}`, `?sort=${sort}`])),
  "List, page 900": "?page=900",
  "Search by whole phone": "?q=01700000042",
  "Search by part of a phone": "?q=4242",
  "Search by name": "?q=shopper+42",
  "Search that matches everyone": "?q=shopper",
  "One customer": "/42",
};

/** Ninety days of mail at 200 orders a day, which erasing has to read. */
const FILL_SHOP = `
  delete from customers;
  insert into customers (id, phone) select min(id), phone from orders group by phone;
  insert into mails (message_id, recipient, subject, letter, created_at, give_up_at, sent_at)
    select 'copy ' || orders.id, recipient, subject, letter, created_at, give_up_at, created_at
    from orders join mails on mails.id = 1 + orders.id % 200 limit 72000;
  update mails set created_at = created_at - 86400000`;

export const run: Benchmark = async function* () {
  const shop = await openVariedShop(100);
  try {
    const headers = await signIn(shop);
    const nextOrder = guestOrders(shop);
    async function order(): Promise<void> {
      const { body } = await send(shop.url, nextOrder());
      if (!isPlaced(String(body))) throw new Error(`An order was refused: ${body}`);
    }
    async function call(path: string, init: RequestInit = {}): Promise<void> {
      const reply = await fetch(shop.url + CUSTOMERS_API + path, { headers, ...init });
      const body = await reply.text();
      if (!reply.ok) throw new Error(`${path} answered ${reply.status}: ${body}`);
    }
    for (let placed = 0; placed < 100; placed++) await order();
    await multiplyOrders(shop, 1000);
    withDatabase(shop, (db) => db.exec(FILL_SHOP));

    for (const [figure, path] of Object.entries(CALLS)) {
      const times: number[] = [];
      while (times.length < SAMPLES) times.push(await timed(() => call(path)));
      yield { figure, measured: milliseconds(median(times)) };
    }
    yield await besideOrders("Export", () => call(".csv"), order);
    const body = new FormData();
    body.set("file", new Blob([customerFile()]), "customers.csv");
    const importing = `Import of ${counted(CUSTOMER_FILE_LIMITS.rows)} rows`;
    yield await besideOrders(importing, () => call("/import", { method: "POST", body }), order);
    yield await besideOrders("Erasing", () => call("/42", { method: "DELETE" }), order);
  } finally {
    await shop.remove();
  }
};

/** Times the work while one order after another is placed. */
async function besideOrders(
  figure: string,
  work: () => Promise<void>,
  order: () => Promise<void>,
): Promise<Row> {
  let isDone = false;
  const working = timed(work).finally(() => {
    isDone = true;
  });
  const waits: number[] = [];
  while (!isDone) waits.push(await timed(order));
  const orders = `median ${milliseconds(median(waits))}, slowest ${milliseconds(Math.max(...waits))}`;
  return { figure, measured: `${seconds(await working)}; orders meanwhile: ${orders}` };
}

function customerFile(): string {
  const header =
    "First Name,Last Name,Email,Accepts Email Marketing,Default Address Address1,Default Address City,Phone";
  const rows = Array.from({ length: CUSTOMER_FILE_LIMITS.rows }, (_, n) => {
    const phone = `'+88019${String(n).padStart(8, "0")}`;
    return `Buyer,${n},buyer${n}@mail.example,yes,"House ${n}, Road 5",Dhaka,${phone}`;
  });
  return [header, ...rows].join("\n");
}
