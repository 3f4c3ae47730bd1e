import { BREAKDOWNS, MOST_ROWS } from "@poshak/admin-contracts/reports";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { ADMIN, back, TO_COMPLETED, TO_SHIPPED } from "../../test/order-desk";
import { openPayouts } from "../../test/payouts";
import { openReportingShop, REPORTS } from "../../test/reports/live-orders";
import { makeProduct, placeOrder } from "../../test/shopping";
import { readReport } from "./profit/read-report";

const DAY = 24 * 60 * 60 * 1000;
const csv = ({ body }: { body: string }) => parse<any>(body, { bom: true, columns: true });

test("an exchange is one sale, a damaged piece stays a cost, and each courier has its own fee", async () => {
  const { shirt, enter, change, setCost, book, report, owner } = await openReportingShop();
  await setCost(shirt.sizeId("M"), 500_00);
  await setCost(shirt.sizeId("L"), 550_00);
  const order = await change(await enter(), ...TO_COMPLETED);
  const replacements = [{ sizeId: shirt.sizeId("L"), quantity: 1 }];
  await change(
    order,
    { action: "return", returned: [back(order, 1, false)], replacements },
    { action: "ship", courier: "PATHAO" },
    { action: "deliver" },
    { action: "refund", method: "bKash", amount: 100 },
  );
  await book(order, { kind: "courier-fee", amount: -70_00, exchange: 1 });
  expect((await report()).whole).toMatchObject({ courierFees: 70, parcelsWithoutFee: 1 });
  await book(order, { kind: "courier-fee", amount: -60_00 });
  const refused = await change(await enter(), ...TO_SHIPPED);
  await change(refused, { action: "return", returned: [back(refused)] });
  await book(refused, { kind: "courier-fee", amount: -60_00, exchange: 0 });

  const { whole, rows } = await report("by=courier");
  expect(whole).toMatchObject({
    orders: 1,
    pieces: 1,
    goods: 2400,
    returns: 2400,
    replacements: 1200,
    sales: 1280,
    uncollected: 100,
    goodsCost: 1050,
    parcelsWithoutFee: 0,
    profit: 1280 - 100 - 1050 - 190,
  });
  expect(rows).toMatchObject([
    { name: "Steadfast", sales: 1280, courierFees: 120 },
    { name: "Pathao", sales: 0, courierFees: 70 },
  ]);
  expect(csv(await owner.get(`${REPORTS}/refusals.csv?by=courier`))).toMatchObject([
    { Courier: "Steadfast", "Parcels refused": "1", "Refused (%)": "50" },
    { Courier: "Pathao", "Parcels delivered": "1", "Refused (%)": "0" },
  ]);
});

test("an accepted payout settles its parcels' fees, even one of nothing, until it is undone", async () => {
  const { delivered, load, accept, undo, get, owner } = await openPayouts();
  const [paid, free] = [await delivered(), await delivered({ courier: "redx" }), await delivered()];
  const payout = await load("P-1", [
    [`C${paid.number}`, 1280, 60, 12.2, 1207.8],
    [`C${free.number}`, 1280, 0, 0, 1280],
  ]);
  const rows = async () => (await get(`${REPORTS}/profit?by=courier`)).rows;
  await accept(payout);
  expect(await rows()).toMatchObject([
    { key: "redx", courierFees: 72.2, parcelsWithoutFee: 1, received: 2560, withCouriers: 1280 },
  ]);
  const banked = csv(await owner.get(`${REPORTS}/ledger.csv`))
    .filter((row) => row.Reference === "P-1")
    .reduce((sum, row) => sum + Number(row.Bank), 0);
  expect(banked).toBeCloseTo(2487.8);
  await undo(payout);
  expect(await rows()).toMatchObject([{ courierFees: 0, parcelsWithoutFee: 3, received: 0 }]);
});

test("a cost that is not known is missing in every file, and one of 0 is 0", async () => {
  const { api, shirt, setCost, book, cameFrom, spend, report, owner } = await openReportingShop();
  const gift = await makeProduct(api, { name: "=Gift", price: 100 });
  await setCost(gift.sizeId(), 0);
  const order = await placeOrder(api, [shirt.line("M", 2), gift.line()], {
    PAYMENT_METHOD: "sslcommerz",
  });
  await book(order, { kind: "online", amount: order.total, method: "sslcommerz", reference: "P1" });
  await cameFrom(order, "Eid");
  await spend("eid", "2026-02-01", "2026-02-21", 500_00);
  const file = async (path: string) => csv(await owner.get(`${REPORTS}/${path}`));

  expect(await report()).toMatchObject({
    campaignsWithoutCost: ["eid"],
    nextWithoutGatewayFee: order.id,
  });
  expect((await file("profit.csv?table=time")).at(-1)).toMatchObject({
    "Cost of goods": "missing",
    "Courier fees": "missing",
    "Gateway fees": "missing",
    Adverts: "missing",
    "Profit lacks":
      "the cost of 2 pieces; courier fees for 1 parcel; gateway fees for 1 payment; the adverts behind 1 order",
  });
  expect(await file("profit.csv")).toMatchObject([
    { Product: "Oxford Shirt", "Cost of goods": "missing", "Profit lacks": "the cost of 2 pieces" },
    {
      Product: "'=Gift",
      "Cost of goods": "0",
      "Courier fees": "",
      Profit: "100",
      "Profit lacks": "",
    },
    { Product: "Not tied to a product", "Delivery charged": "80", "Courier fees": "missing" },
  ]);
  expect(await file("profit.csv?table=summary")).toContainEqual({
    Figure: "Cost of goods",
    Value: "missing",
    Lacks: "the cost of 2 pieces",
  });
  expect((await file("ledger.csv")).map((row) => row["Cost of goods"])).toEqual([
    "missing",
    "0",
    "",
    "",
  ]);
  expect((await file("stock.csv"))[0]).toMatchObject({ Pieces: "18", "At cost": "missing" });

  // An advert that ended in the week before the period can still have brought the order.
  await spend("eid", "2026-02-22", "2026-02-22", 500_00);
  expect(await report()).toMatchObject({ campaignsWithoutCost: [], whole: { adverts: 0 } });
});

test("renaming a product and erasing its buyer change no figure", async () => {
  const { api, shirt, enter, change, report, owner } = await openReportingShop();
  await change(await enter(), ...TO_COMPLETED);
  const before = await report("by=district");
  const { id } = await api.db.selectFrom("customers").select("id").executeTakeFirstOrThrow();
  expect((await owner.delete(`${ADMIN}/customers/${id}`)).statusCode).toBeLessThan(300);
  expect(await report("by=district")).toEqual(before);

  await api.db.updateTable("products").set({ name: "Club Shirt", status: "archived" }).execute();
  expect((await report()).rows[0]).toMatchObject({
    key: String(shirt.id),
    name: "Club Shirt",
    sales: 1200,
  });
});

test("a report still adds up, and counts each order once, while orders change under it", async () => {
  const { api, enter, change } = await openReportingShop();
  const orders = [];
  for (let count = 0; count < 8; count++) {
    api.clock.now += count % 3;
    orders.push(await change(await enter({ discount: 100 }), ...TO_SHIPPED));
  }
  let isChanging = true;
  const changing = (async () => {
    for (const order of orders) await change(order, { action: "return", returned: [back(order)] });
  })().finally(() => {
    isChanging = false;
  });
  const seen = new Set<number>();
  for (let turn = 0; isChanging; turn++) {
    const by = BREAKDOWNS[turn % BREAKDOWNS.length];
    const question = { from: "2026-03-10", to: "2026-03-10", by, ordersPerSlice: 1 };
    const { whole, rows } = await readReport(api.db, question);
    expect(whole).toMatchObject({ goods: 8 * 1200_00, sales: whole.orders * 1180_00 });
    if (rows[0].key) expect(rows[0].returns).toBe(whole.returns);
    seen.add(whole.orders);
  }
  await changing;
  expect([...seen].some((count) => count > 0 && count < 8)).toBe(true);
});

test("a long table ends in a row for the rest, and its file has every row", async () => {
  const { api, report, owner } = await openReportingShop();
  const days = { firstDay: "2026-03-01", lastDay: "2026-03-01", amount: 100, note: "" };
  const costs = Array.from({ length: MOST_ROWS + 5 }, (_, n) => ({ ...days, campaign: `c${n}` }));
  await api.db.insertInto("campaignCosts").values(costs).execute();
  const { rows, whole } = await report("by=campaign");
  expect(rows.slice(MOST_ROWS)).toMatchObject([{ kind: "others", name: "5 others", profit: -5 }]);
  expect(whole.profit).toBe(-MOST_ROWS - 5);
  expect(csv(await owner.get(`${REPORTS}/profit.csv?by=campaign`))).toHaveLength(MOST_ROWS + 5);
});

test("stock is valued at cost and price, and runs out at its recent rate of sale", async () => {
  const { api, shirt, enter, change, setCost, owner } = await openReportingShop();
  const sell = (product: typeof shirt, size: string, quantity: number) =>
    enter({ lines: [{ sizeId: product.sizeId(size), quantity }] });
  await setCost(shirt.sizeId("M"), 500_50);
  await sell(shirt, "L", 8);
  api.clock.now += 20 * DAY;
  await sell(shirt, "M", 7);
  await change(await sell(shirt, "L", 2), { action: "cancel" });
  api.clock.now += 9 * DAY;
  const tee = await makeProduct(api, { name: "Tee", price: 400, stock: { S: 2, M: 9, L: 10 } });
  await Promise.all([sell(tee, "S", 2), sell(tee, "M", 3), sell(tee, "L", 3)]);
  await api.db
    .updateTable("orders")
    .set({ placedAt: api.now() - 31 * DAY })
    .where("id", "=", 1)
    .execute();

  expect((await owner.get(`${REPORTS}/stock`)).json()).toMatchObject({
    whole: { pieces: 18, atPrice: 11_200, atCost: 1501.5, piecesWithoutCost: 15 },
    products: [{ name: "Oxford Shirt", atPrice: 6000 }, { name: "Tee" }],
    runningOut: {
      total: 3,
      sizes: [
        { name: "Tee", size: "S", stock: 0, daysLeft: 0 },
        { name: "Oxford Shirt", size: "M", stock: 3, sold: 7, days: 29, daysLeft: 13 },
        { name: "Tee", size: "M", stock: 6, sold: 3, days: 7, daysLeft: 14 },
      ],
    },
  });
  expect(csv(await owner.get(`${REPORTS}/stock.csv?table=running-out`))).toHaveLength(3);
});

test("every report is for owners, and a bad period is refused with its cause", async () => {
  const { staff, owner } = await openReportingShop();
  for (const name of ["profit", "refusals", "stock"].flatMap((one) => [one, `${one}.csv`])) {
    expect((await staff.get(`${REPORTS}/${name}`)).statusCode, name).toBe(403);
  }
  expect((await staff.get(`${REPORTS}/ledger.csv`)).statusCode).toBe(403);
  const reply = await owner.get(`${REPORTS}/ledger.csv?from=2026-03-02&to=2026-03-01`);
  expect(reply.json()).toMatchObject({ status: 400, detail: "The period ends before it begins." });
});
