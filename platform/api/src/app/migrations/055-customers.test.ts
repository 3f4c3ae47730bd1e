import { openDatabase } from "@poshak/storage/database";
import { migrate } from "@poshak/storage/migrate";
import { expect, onTestFinished, test } from "vitest";
import { temporaryLocation } from "../../../../storage/test/temporary-location";
import { listCustomers } from "../../customers/list-customers";
import { apiMigrations } from "./all";

test("an upgraded shop has a customer for each phone of its real orders", async () => {
  const location = await temporaryLocation();
  const db = await openDatabase<any>(location);
  onTestFinished(() => db.destroy().then(location.remove));
  const own = apiMigrations.findIndex(({ name }) => name.endsWith("-customers"));
  await migrate(db, apiMigrations.slice(0, own));
  const texts = ["address", "thana", "postcode", "note", "locale", "source", "paymentMethod"];
  const orders = [
    { name: "Rina", phone: "01712345678", isTest: 0 },
    { name: "Rina Akter", phone: "01712345678", isTest: 0 },
    { name: "Tester", phone: "01712345678", isTest: 1 },
    { name: "Tester", phone: "01812345678", isTest: 1 },
  ].map((order, n) => ({
    ...Object.fromEntries(texts.map((column) => [column, ""])),
    ...{ publicId: `${n}`, trackingId: `${n}`, status: "Completed", placedAt: n, deliveredAt: 9 },
    ...{ subtotal: 500, discount: 0, deliveryCharge: 0, total: 500, paid: 500, ...order },
  }));
  await db.insertInto("orders").values(orders).execute();
  await migrate(db, apiMigrations);

  const { items } = await listCustomers(db, { page: 1, sort: "latest" });
  expect(items).toMatchObject([{ name: "Rina Akter", orders: 2, spent: 1000 }]);
});
