import { CUSTOMERS_API } from "@poshak/admin-contracts/customers";
import { expect, test } from "vitest";
import { openDispatch } from "../../../test/booking";
import { columnsHolding, customersOf, everyTable } from "../../../test/customers";
import { HER, HER_NETWORK, liveFullLife, RINA } from "../../../test/full-life";
import { ADMIN, back, openOrderDesk, TO_DELIVERED, TO_SHIPPED } from "../../../test/order-desk";
import { addOrder, expectLedgerToEqualStock, placeOrder, track } from "../../../test/shopping";
import { signIn } from "../../../test/sign-in";
import { barredAmong } from "../../kernel/import-bars";
import { actingAs, SHOPPER } from "../../orders/acting-as";
import { cancelOrder } from "../../orders/cancel-order";
import { lockOrder } from "../../orders/lock-order";
import { privateKey } from "../../orders/private-link";
import { eraseCustomer, searchAhead } from "./erase-customer";

const PHONE = "01812345678";
const TABLES_WITH_HER = `advert_buyers blocked_phones bookings counters customer_notes customers errands
  first_replies mails messages online_refunds order_entries order_events order_landings order_requests
  orders parcel_news payment_claims reviews sms_codes stock_alerts subscribers`;
const without = (rows: any[] = [], ...fields: string[]) =>
  rows.map((row) => Object.entries(row).filter(([field]) => !fields.includes(field)));

async function open() {
  const desk = await openOrderDesk();
  const owner = await signIn(desk.api);
  return { ...desk, owner, customers: customersOf(desk.api, owner) };
}

test("erasing leaves nothing of a customer in any column, and the books as they were", async () => {
  const life = await liveFullLife();
  const { api, owner, customers, orders, first, shirt, post } = life;
  const neighbour = await placeOrder(api, [shirt.line("L")]);
  const books = async () => {
    const tables = await everyTable(api);
    const real = (rows: any[] = []) => rows.filter(({ id, orderId = id }) => orderId > 0);
    const personal = [
      "name",
      "phone",
      "phoneProof",
      "email",
      "address",
      "thana",
      "postcode",
      "note",
    ];
    return {
      orders: without(real(tables.orders), ...personal, "publicId", "version"),
      ledger: without(real(tables.order_entries), "note", "reference", "claim"),
      goods: [real(tables.order_lines), real(tables.parcels), tables.sizes, tables.stock_movements],
      payouts: [tables.payouts, tables.payout_lines, tables.payout_entries],
      ratings: tables.products?.map(({ ratingSum }) => ratingSum),
      dashboard: (await owner.get(`${ADMIN}/dashboard`)).json(),
      profit: (await owner.get(`${ADMIN}/reports/profit`)).json(),
      coupons: (await owner.get(`${ADMIN}/coupons`)).json(),
      neighbour: await life.read(neighbour),
      neighboursMail: tables.mails?.filter(({ letter }: any) =>
        letter.includes(neighbour.trackingId),
      ),
    };
  };
  const before = await books();
  const tablesWithHer = (await columnsHolding(api, HER)).map((column) => column.split(".")[0]);
  expect([...new Set(tablesWithHer)]).toEqual(TABLES_WITH_HER.split(/\s+/));

  expect((await customers.erase(RINA.PHONE)).statusCode).toBe(204);
  expect(await columnsHolding(api, HER)).toEqual([]);
  // A network's count for the day is shared with its other users, and names no person or order.
  expect(await columnsHolding(api, new RegExp(HER_NETWORK))).toEqual(["counters.key"]);
  expect(await api.files.list("imports")).toEqual([]);
  expect(await books()).toEqual(before);
  await expectLedgerToEqualStock(api);

  const parts = ["", "/online-payments", "/review-link", "/requests"];
  const lists = ["orders", "orders.csv", "customers", "customers.csv", "order-requests?show=done"];
  const screens = [
    ...orders.flatMap(({ id }) => parts.map((part) => `orders/${id}${part}`)),
    ...lists,
    ...["reviews", "mail", "sms", "messages", "adverts", "payment-claims?show=all"],
    ...[`payouts/${life.payout.id}`, "dispatch", "reports/profit", "reports/ledger.csv"],
    `courier-sheets/steadfast?ids=${first.id}`,
  ];
  for (const screen of screens) {
    const { statusCode, body } = await owner.get(`${ADMIN}/${screen}`);
    expect([statusCode, HER.test(body)], screen).toEqual([200, false]);
  }
  const history = (await life.read(life.cancelled)).history.map(({ text }: any) => text);
  expect(history.slice(0, 2)).toEqual([
    "Erased the customer's details.",
    "Cancelled the order. Details erased.",
  ]);

  // The parcel can still be tracked, but nothing of the buyer's opens it, and nothing brings her back.
  const { trackingId } = first;
  expect((await track(api, trackingId)).Requests).not.toHaveProperty("ExchangeUntil");
  for (const proof of [first.publicId, privateKey(first)]) {
    expect((await post("/api/v1/order-requests/look", { trackingId, proof })).statusCode).toBe(403);
  }
  expect((await api.app.inject(`/api/v1/review-links/${life.token}`)).statusCode).toBe(404);
  for (const order of [first, life.cancelled]) {
    const asked = await post("/api/v1/order-requests/code", {
      trackingId: order.trackingId,
      again: true,
    });
    expect(asked.json()).toEqual({ outcome: "unavailable" });
  }
  const again = { Shipment: RINA, COUPON_CODE: "EID10", TOTAL_AMOUNT: 1160 };
  const repeat = await addOrder(api, [shirt.line()], again, { "idempotency-key": "first" });
  expect(repeat.Code).toBe("key-reused");
  expect((await life.courierSays("Rinaz Akhtari signed for it")).status).toBe(200);
  const file = `Name,Phone,Email,Accepts Email Marketing\nRinaz,${RINA.PHONE},${RINA.EMAIL},yes`;
  expect(await customers.upload(file)).toMatchObject({ added: 0, skipped: 1, subscribed: 0 });
  expect(await columnsHolding(api, HER)).toEqual([]);

  // If she orders again, it is as a stranger.
  await life.buy(again);
  expect(await customers.read(RINA.PHONE)).toMatchObject({ orders: 1, notes: [], block: null });
});

test("a customer is not erased while the shop has business with them", async () => {
  const { api, enter, change, customers } = await open();
  const refusal = async () => (await customers.erase(PHONE)).json().detail;
  const order = await enter();
  expect(await refusal()).toContain("Parcel 1001 has yet to be sent.");
  await change(order, { action: "advance", method: "bKash", amount: 500 }, ...TO_SHIPPED);
  expect(await refusal()).toContain("Parcel 1001 is on the way.");
  await change(order, { action: "return", returned: [back(order)], deliveryCharge: 0 });

  const before = await everyTable(api);
  expect(await refusal()).toContain("Order 1001 is owed a refund of Tk 500.");
  expect(await everyTable(api)).toEqual(before);
  await change(order, { action: "refund", method: "bKash", amount: 500 });
  expect((await customers.erase(PHONE)).statusCode).toBe(204);
});

test("erased orders belong to nobody, can send nothing, and can still be paid out", async () => {
  const { api, owner, shirt, enter, change, attempt, read, customers } = await open();
  const delivered = await change(await enter(), ...TO_DELIVERED);
  const cancelled = await change(await enter({ phone: "01900000001" }), { action: "cancel" });
  await customers.erase("01900000001");
  const url = `${CUSTOMERS_API}/${delivered.customerId}`;
  const erase = (key: string) =>
    api.app.inject({
      method: "DELETE",
      url,
      headers: { ...owner.headers, "idempotency-key": key },
    });
  const replies = await Promise.all([erase("a"), erase("a"), erase("another tab")]);
  expect(
    replies
      .map(({ statusCode }) => statusCode)
      .sort()
      .join(),
  ).toMatch(/^204,(204|404),404$/);

  const nobody = { customerId: null, phoneRecord: { delivered: 0, refused: 0 } };
  expect(await read(cancelled)).toMatchObject(nobody);
  const replacements = [{ sizeId: shirt.sizeId("L"), quantity: 1 }];
  const exchange = { action: "return", returned: [back(delivered)], replacements };
  expect((await attempt(delivered, exchange)).detail).toContain("customer was erased");
  const { version, ledger } = await read(cancelled);
  const reversal = { version, entryId: ledger.at(-1).id, reason: "Slip" };
  const reopened = await owner.post(`${ADMIN}/orders/${cancelled.id}/reversals`, reversal);
  expect(reopened.json().detail).toContain("customer was erased");

  const paidOut = await change(delivered, { action: "cash", method: "Cash" });
  expect(paidOut).toMatchObject({ ...nobody, status: "Completed" });
  expect((await customers.list()).total).toBe(0);
});

test("an e-mail address that another customer uses stays theirs, until they are erased too", async () => {
  const { api, enter, change, customers } = await open();
  const email = "family@mail.example";
  const subscribe = { method: "POST", url: "/api/Subscription/AddSubscription" } as const;
  await api.app.inject({ ...subscribe, payload: { stremail: email } });
  await change(await enter({ email, name: "Rinaz" }), ...TO_DELIVERED);
  const moved = await enter({ email });
  await change(moved, { action: "edit", phone: "01900000001" }, { action: "cancel" });

  await customers.erase(PHONE);
  expect(await columnsHolding(api, /Rinaz/)).toEqual([]);
  expect(await columnsHolding(api, /family@/)).toContain("subscribers.email");
  expect(await columnsHolding(api, new RegExp(PHONE))).toEqual([]);
  await customers.erase("01900000001");
  expect(await columnsHolding(api, /family@/)).toEqual([]);
});

test("what is kept of an erased phone fits other numbers too", async () => {
  const { api, enter, change, customers } = await open();
  await change(await enter(), { action: "cancel" });
  await customers.erase(PHONE);
  const guesses = [PHONE, "01744496964", "01812345679"];
  expect([...(await barredAmong(api.db, guesses))]).toEqual(guesses.slice(0, 2));
});

test("mail is erased though it, or its order, came after the search that goes ahead", async () => {
  const { api, enter, change } = await open();
  const email = "rinaz@mail.example";
  const subscribe = { method: "POST", url: "/api/Subscription/AddSubscription" } as const;
  await api.app.inject({ ...subscribe, payload: { stremail: email } });
  const { customerId } = await change(await enter(), { action: "cancel" });
  api.clock.now += 5 * 60_000;
  const ahead = await searchAhead(api, customerId);
  expect(ahead?.mail.upTo).toBeGreaterThan(0);

  await change(await enter({ email }), { action: "cancel" });
  const by = actingAs(api, "owner");
  await api.db.transaction().execute((trx) => eraseCustomer(trx, customerId, by, ahead));
  expect(await columnsHolding(api, /rinaz@/)).toEqual([]);
});

test("a cancelled order that its courier still expects must be settled first", async () => {
  const { api, confirmed, book, answer } = await openDispatch();
  const customers = customersOf(api, await signIn(api));
  const order = await confirmed();
  const booking = await book("steadfast", order);
  await api.db.transaction().execute(async (trx) => {
    await cancelOrder(trx, (await lockOrder(trx, { id: order.id }))!, "", actingAs(api, SHOPPER));
  });
  expect((await customers.erase(PHONE)).json().detail).toContain("unsettled on Dispatch");
  expect(await answer(booking, "cancelled")).toBe("saved");
  expect((await customers.erase(PHONE)).statusCode).toBe(204);
});
