import { join } from "node:path";
import type { APIRequestContext } from "@playwright/test";
import Database from "better-sqlite3";
import type { LocalShop } from "../../src/local-shop";

/** The rows that a run may add. No shopper and no member of staff ever meets them. */
function isOfPreviews(table: string, row: any): boolean {
  if (table === "orders") return row.is_test === 1;
  // The shop sweeps its photos by itself every ten minutes, which a long run outlasts.
  if (table === "counters") return ["coupon previews", "photo sweep"].includes(row.key);
  // The shop makes this key when any coupon is first checked.
  if (table === "secrets") return row.name === "coupon-pass";
  return (table === "request_keys" ? row.row_id : row.order_id) < 0;
}

/** Every row of every table, so that a table added later is compared too. */
export async function recordsOf(shop: LocalShop) {
  // Asking for them saves the releases' counts, which are otherwise written every few seconds.
  await shop.poshak(["releases"]);
  const db = new Database(join(shop.dataDir, "poshak.sqlite"), { readonly: true });
  const tables = db.prepare("select name from sqlite_master where type = 'table'").pluck().all();
  const records = Object.fromEntries(
    tables.map((table) => {
      const rows = db.prepare(`select * from "${table}"`).all();
      return [table, rows.filter((row) => !isOfPreviews(table, row))];
    }),
  );
  const testOrders = db.prepare("select count(*) from orders where is_test = 1").pluck().get();
  db.close();

  // Of the counters, only that of the invoice numbers is ever seen.
  records.sqlite_sequence = records.sqlite_sequence.find(({ name }) => name === "orders")?.seq ?? 0;
  return { records, testOrders };
}

/** How many calls this address has made to each limited route, outside any preview. */
export async function callsCounted(shop: LocalShop, request: APIRequestContext) {
  const paths = [
    "/api/Order/AddOrder",
    "/api/Master/AddContact",
    "/api/Subscription/AddSubscription",
    "/api/v1/coupons/check",
    "/api/v1/order-attempts/settle",
  ];
  const counts = paths.map(async (path) => {
    const headers = (await request.post(shop.url + path, { data: { code: "X" } })).headers();
    // This very call is one of them.
    return Number(headers["x-ratelimit-limit"]) - Number(headers["x-ratelimit-remaining"]) - 1;
  });
  return Promise.all(counts);
}
