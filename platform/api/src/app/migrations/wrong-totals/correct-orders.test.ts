import { readFileSync } from "node:fs";
import { amountDue, refundDue } from "@poshak/admin-contracts/order-balance";
import { openDatabase } from "@poshak/storage/database";
import { migrate } from "@poshak/storage/migrate";
import { sql } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import { temporaryLocation } from "../../../../../storage/test/temporary-location";
import { figuresOf, readLedger } from "../../../orders/ledger";
import { readLines } from "../../../orders/order-lines";
import { readParcels } from "../../../orders/parcels";
import { apiMigrations } from "../all";

const PAST = readFileSync(new URL("../../../../test/wrong-totals.sql", import.meta.url), "utf8");

/** Status, total, what the customer owes, what the courier holds, and the refund due. */
const CORRECTED = {
  "returned before the payout": ["Returned", 80, 0, 1080, 1000],
  "partly returned before the payout": ["Delivered", 1080, 0, 2080, 1000],
  "partly returned after an advance": ["Delivered", 1080, 0, 580, 1000],
  "free, partly delivered": ["Delivered", 1690, 0, 1690, 0],
  "free, partly delivered and overpaid": ["Completed", 1690, 0, 0, 76],
  "free, paid and returned": ["Returned", 0, 0, 0, 1690],
  "free, partly returned before the payout": ["Delivered", 1690, 0, 4040, 2350],
  "half, a piece removed": ["Pending", 580, 580, 0, 0],
  "half, a product removed": ["Processing", 925, 925, 0, 0],
};
const LEFT = {
  "paid out after the return": ["Completed", 1080, 0, 0, 0],
  "partly delivered": ["Delivered", 1080, 0, 1080, 0],
  "free, with a typed discount": ["Delivered", 1800, 0, 1800, 0],
  "half, edited and shipped": ["Shipped", 80, 80, 0, 0],
  "half, with a typed discount": ["Pending", 380, 380, 0, 0],
  "half, from a coupon changed since": ["Pending", 80, 80, 0, 0],
  "fixed, a piece removed": ["Pending", 780, 780, 0, 0],
};

test("orders that are known to be wrong are corrected and held, and no payment changes", async () => {
  const location = await temporaryLocation();
  const db = await openDatabase<any>(location);
  onTestFinished(() => db.destroy().then(location.remove));
  await migrate(db, apiMigrations.slice(0, 16));
  for (const statement of PAST.split(";\n\n")) await sql.raw(statement).execute(db);
  const read = (table): Promise<any[]> => db.selectFrom(table).selectAll().orderBy("id").execute();
  const [before, payments] = [await read("orders"), await read("orderPayments")];
  await migrate(db, apiMigrations);

  const orders = await read("orders");
  const standing = (order) => {
    const amounts = [order.total, amountDue(order), order.withCourier, refundDue(order)];
    return [order.name, [order.status, ...amounts.map((poisha) => poisha / 100)]];
  };
  const held = orders.filter(({ attention }) => attention);
  expect(Object.fromEntries(orders.map(standing))).toEqual({ ...CORRECTED, ...LEFT });
  expect(held.map(({ name }) => name)).toEqual(Object.keys(CORRECTED));
  expect(orders.map(({ paid }) => paid)).toEqual(before.map(({ paid }) => paid));
  expect((await read("orderEntries")).slice(0, payments.length)).toMatchObject(payments);
  for (const order of orders) {
    expect(order).toMatchObject(figuresOf(await readLedger(db, order.id)));
    const shares = (await readLines(db, order.id)).reduce((sum, line) => sum + line.discount, 0);
    expect(shares + order.deliveryDiscount).toBe(order.discount);
  }

  const named = (name) => orders.find((order) => order.name === name);
  const events = await read("orderEvents");
  const lastWord = (name) => events.findLast(({ orderId }) => orderId === named(name).id).text;
  expect(lastWord("half, edited and shipped")).toContain("sent at that price, so it stands");
  expect(lastWord("half, a piece removed")).toContain("Total: Tk 80 → Tk 580.");
  const { id, discountPercent } = named("half, a piece removed");
  expect(discountPercent).toBe(50);
  expect(await readParcels(db, id)).toMatchObject([{ toCollect: 58_000 }]);
  expect((await readLedger(db, id)).at(-1)).toMatchObject({
    kind: "discount",
    amount: 50_000,
    note: "Corrected by the upgrade",
  });
});
