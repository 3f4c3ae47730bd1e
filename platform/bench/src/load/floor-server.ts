import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import Fastify from "fastify";
import type { FloorPlan } from "./floor";

const SCHEMA = `
  create table sizes (id integer primary key, stock integer not null);
  create table orders (id integer primary key, public_id text unique, shipment text, total integer);
  create table lines (id integer primary key, order_id integer, size_id integer, quantity integer);
  create table ledger (id integer primary key, order_id integer, size_id integer, quantity integer);
  create table outbox (id integer primary key, order_id integer);
  insert into sizes values (1, 1000000000)`;

interface Order {
  Shipment: object;
  TOTAL_AMOUNT: number;
}

/** The least that an order is: stock taken, ledger, order, line and outbox row, synced to disk. */
function bareOrders(file: string): (order: Order) => string {
  const db = new Sqlite(file);
  db.pragma("journal_mode = WAL");
  db.pragma("synchronous = FULL");
  db.exec(SCHEMA);
  const takeStock = db.prepare("update sizes set stock = stock - 1 where id = 1 and stock >= 1");
  const addOrder = db.prepare("insert into orders (public_id, shipment, total) values (?, ?, ?)");
  const addRest = [
    "insert into lines (order_id, size_id, quantity) values (?, 1, 1)",
    "insert into ledger (order_id, size_id, quantity) values (?, 1, -1)",
    "insert into outbox (order_id) values (?)",
  ].map((sql) => db.prepare(sql));

  return db.transaction(({ Shipment, TOTAL_AMOUNT }: Order) => {
    const publicId = randomUUID();
    takeStock.run();
    const { lastInsertRowid } = addOrder.run(publicId, JSON.stringify(Shipment), TOTAL_AMOUNT);
    for (const statement of addRest) statement.run(lastInsertRowid);
    return publicId;
  }).immediate;
}

process.on("disconnect", () => process.exit());
process.send?.("waiting");
const [{ replies, dataDir }] = (await once(process, "message")) as [FloorPlan];

const app = Fastify();
for (const [path, { headers, body }] of Object.entries(replies)) {
  app.get(path, (_request, reply) => reply.headers(headers).send(body));
}
const place = bareOrders(join(dataDir, `floor-${process.pid}.sqlite`));
app.post<{ Body: Order }>("/api/Order/AddOrder", ({ body }) => ({
  Issuccess: true,
  ORDER_ID: place(body),
}));
process.send?.(await app.listen({ host: "127.0.0.1", port: 0 }));
