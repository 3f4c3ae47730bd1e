import { expect, test } from "vitest";
import { openAdvertisingShop } from "../../test/advertising";
import { addOrder, makeProduct, placeOrder } from "../../test/shopping";
import { startApi } from "../../test/start-api";
import { NO_NEWS } from "../couriers/fields";
import { hearNews } from "../couriers/tracking/hear-news";
import { queueAgain, queueMail } from "../outbox/queue-mail";
import { LIFETIMES } from "./lifetimes";
import { pruneRows } from "./prune-rows";

const DAY = 24 * 60 * 60_000;

test("mail is deleted 90 days after it was last queued, however much there is", async () => {
  const { db, clock, jobs } = await startApi();
  const write = (trx, subject) =>
    queueMail(trx, null, { locale: "en", subject, heading: subject, blocks: [] }, clock.now);
  const subjectsAfter = async (days) => {
    clock.now += days * DAY;
    await jobs.run("prune");
    const mails = await db.selectFrom("mails").select("subject").orderBy("id").execute();
    return mails.map(({ subject }) => subject);
  };
  await db.transaction().execute(async (trx) => {
    for (const subject of ["Sent again", ...Array(600).fill("Old")]) await write(trx, subject);
  });

  expect(await subjectsAfter(90)).toHaveLength(601);
  await queueAgain(db, 1, clock.now);
  await write(db, "New");
  expect(await subjectsAfter(1)).toEqual(["Sent again", "New"]);
  expect(await subjectsAfter(90)).toEqual([]);
});

test("each kind of row goes when its time is over, and a retry years later doubles no order", async () => {
  const { api, staff, shirt } = await openAdvertisingShop();
  const post = (url, payload, headers = {}) =>
    api.app.inject({ method: "POST", url, payload, headers });
  const key = { "idempotency-key": "key-of-the-order" };
  const order = await placeOrder(api, [shirt.line()], {}, key);
  const prank = await placeOrder(api, [shirt.line()], { Shipment: { PHONE: "01912345678" } });
  const keyed = { ...staff.headers, "idempotency-key": "staff" };
  await post("/api/v1/admin/order-burst/stop", { ids: [prank.id], pauseNetworks: true }, keyed);
  await post("/api/v1/order-attempts/settle", { key: `key-${"0".repeat(32)}` });
  await post("/api/v1/coupons/check", { code: "WRONG" });
  await post("/api/v1/admin/session", { email: "a@b.example", password: "x" }, staff.headers);
  await staff.get("/api/v1/admin/products.csv");
  await staff.post("/api/v1/admin/calls", {});
  await hearNews(api, "steadfast", { ...NO_NEWS, consignment: "1", progress: "delivered" });
  const report = { state: "done", saved: 1, total: 1, updatedAt: api.now(), report: "{}" } as const;
  await api.db.insertInto("imports").values(report).execute();
  const code = { phone: "01712345678", purpose: "order", network: "", code: "1", errandId: 1 };
  const times = { createdAt: api.now(), expiresAt: api.now() };
  await api.db
    .insertInto("smsCodes")
    .values({ ...code, ...times })
    .execute();
  const soldOut = await makeProduct(api, { name: "Polo", stock: { M: 0 } });
  const alert = { sizeId: soldOut.sizeId(), channel: "email", address: "a@b.example" };
  await post("/api/v1/stock-alerts", alert);
  api.forwarding.missed("/gone", "10.0.0.1");
  await api.jobs.run("save-missing-pages");

  const start = api.now();
  const rowsOf = (table) => api.db.selectFrom(table).selectAll().execute();
  const emptiedBy = async (days) => {
    api.clock.now = start + days * DAY;
    await Promise.all([pruneRows(api), pruneRows(api)]);
    const empty: string[] = [];
    for (const { table } of LIFETIMES) if ((await rowsOf(table)).length === 0) empty.push(table);
    return empty;
  };
  expect(await emptiedBy(0)).toEqual([]);
  expect(await emptiedBy(1)).toEqual(["passwordAttempts", "counters", "pausedNetworks"]);
  expect(await emptiedBy(89)).toHaveLength(9);
  expect(await rowsOf("requestKeys")).toHaveLength(3);
  expect(await emptiedBy(3 * 366)).toHaveLength(LIFETIMES.length - 1);
  expect(await rowsOf("requestKeys")).toMatchObject([{ rowId: order.id }]);
  expect((await addOrder(api, [shirt.line()], {}, key)).ORDER_ID).toBe(order.publicId);
  expect(await shirt.stock()).toMatchObject({ M: 9 });
});
