import { COUPONS_PER_PAGE, type Coupons } from "@poshak/admin-contracts/coupons";
import { sql } from "kysely";
import type { ShopData } from "../kernel/context";
import { inChunks } from "../kernel/in-chunks";
import { readPage } from "../kernel/read-page";
import { ordersThatCount, stateOf, termsOf } from "./coupon-rules";

export async function listCoupons({ db, now }: ShopData, page: number): Promise<Coupons> {
  const newestFirst = db.selectFrom("coupons").selectAll().orderBy("id", "desc");
  const { items: rows, total } = await readPage(newestFirst, page, COUPONS_PER_PAGE);
  const usage = await inChunks(
    rows.map(({ code }) => code),
    (codes) =>
      ordersThatCount(db)
        .select((eb) => [
          "couponCode",
          eb.fn.countAll<number>().as("uses"),
          sql<number>`cast(sum(discount) as bigint)`.as("given"),
        ])
        .where("couponCode", "in", codes)
        .groupBy("couponCode")
        .execute(),
  );
  const items = rows.map((row) => {
    const { uses = 0, given = 0 } = usage.find(({ couponCode }) => couponCode === row.code) ?? {};
    const state = stateOf(row, uses, now());
    const rules = { ...termsOf(row), minimum: row.minimum || null, active: row.active === 1 };
    return { ...row, ...rules, state, uses, given };
  });
  return { items, total };
}
