import { openDatabase } from "@poshak/storage/database";
import { migrate } from "@poshak/storage/migrate";
import { expect, onTestFinished, test } from "vitest";
import { temporaryLocation } from "../../../../storage/test/temporary-location";
import { DHAKA } from "../../../test/shopping";
import { apiMigrations } from "./all";

// The released shop in `platform/compatibility` has an order in every state, but none of these.
async function openBeforeLedger() {
  const location = await temporaryLocation();
  const db = await openDatabase<any>(location);
  onTestFinished(() => db.destroy().then(location.remove));
  const ledger = apiMigrations.findIndex(({ name }) => name.endsWith("-ledger"));
  await migrate(db, apiMigrations.slice(0, ledger));
  return db;
}

function earlierOrder(order, n) {
  const texts = ["name", "phone", "address", "thana", "postcode", "note", "locale"];
  return {
    ...Object.fromEntries(texts.map((column) => [column, ""])),
    ...{ publicId: `${n}`, trackingId: `${n}`, status: "Pending", paymentMethod: "cod" },
    ...{ cityId: DHAKA, placedAt: 1, subtotal: 100_000, ...order },
    total: 100_000 - order.discount + order.deliveryCharge,
  };
}

test("free delivery, and a charge that staff set, are recognised in earlier orders", async () => {
  const db = await openBeforeLedger();
  const coupon = { code: "FREE", kind: "free-delivery", value: 0, minimum: 0, active: 1 };
  await db.insertInto("coupons").values(coupon).execute();
  const orders = [
    { source: "web", couponCode: "FREE", discount: 8000, deliveryCharge: 8000 },
    { source: "phone", discount: 0, deliveryCharge: 0 },
    { source: "web", discount: 0, deliveryCharge: 6000 },
    { source: "phone", discount: 105_000, deliveryCharge: 8000 },
  ].map(earlierOrder);
  await db.insertInto("orders").values(orders).execute();
  await migrate(db, apiMigrations);

  expect(await db.selectFrom("orders").selectAll().orderBy("id").execute()).toMatchObject([
    { deliveryIsFree: 1, deliveryIsSet: 0, deliveryDiscount: 8000 },
    { deliveryIsFree: 0, deliveryIsSet: 1, deliveryDiscount: 0 },
    { deliveryIsFree: 0, deliveryIsSet: 0, deliveryDiscount: 0 },
    { deliveryIsFree: 0, deliveryIsSet: 0, deliveryDiscount: 5000 },
  ]);
});

test("what was refunded after a delivery is not taken to be with the courier", async () => {
  const db = await openBeforeLedger();
  const delivered = { source: "web", status: "Delivered", deliveredAt: 10, refunded: 20_000 };
  const lives = [
    { advance: 108_000, refundAt: 20 },
    { advance: 20_000, refundAt: 20 },
    { advance: 20_000, refundAt: 5 },
  ];
  for (const [n, { advance, refundAt }] of lives.entries()) {
    const money = { discount: 0, deliveryCharge: 8000, paid: advance - 20_000 };
    const order = earlierOrder({ ...delivered, ...money }, n);
    const saved = await db.insertInto("orders").values(order).returning("id").execute();
    const payments = [
      { kind: "advance", amount: advance, at: 2 },
      { kind: "refund", amount: -20_000, at: refundAt },
    ].map((payment) => ({ ...payment, orderId: saved[0].id, method: "bKash" }));
    await db.insertInto("orderPayments").values(payments).execute();
  }
  await migrate(db, apiMigrations);

  const orders = await db.selectFrom("orders").select("withCourier").orderBy("id").execute();
  expect(orders.map((order) => order.withCourier)).toEqual([0, 88_000, 108_000]);
});
