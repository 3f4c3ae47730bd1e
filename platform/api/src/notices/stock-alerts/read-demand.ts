import { type Demand, WANTED_PER_PAGE } from "@poshak/admin-contracts/stock-alerts";
import { sql } from "kysely";
import type { ShopData } from "../../kernel/context";
import { isWaiting } from "./queries";

export async function readDemand(
  { db, now }: ShopData,
  { page, productId }: { page: number; productId?: number | undefined },
): Promise<Demand> {
  const counts = db
    .selectFrom("stockAlerts")
    .select(({ fn }) => [
      "sizeId",
      fn.countAll<number>().as("waiting"),
      sql<number>`count(case when channel = 'sms' then 1 end)`.as("bySms"),
      fn.min("askedAt").as("since"),
    ])
    .where(isWaiting(now()))
    .groupBy("sizeId");
  const wanted = db
    .selectFrom(counts.as("counts"))
    .innerJoin("sizes", "sizes.id", "counts.sizeId")
    .$if(productId !== undefined, (query) => query.where("sizes.productId", "=", productId ?? 0));

  const totals = await wanted
    .select(({ fn }) => [
      fn.countAll<number>().as("total"),
      sql<number>`cast(coalesce(sum(waiting), 0) as integer)`.as("waiting"),
    ])
    .executeTakeFirstOrThrow();
  const rows = await wanted
    .innerJoin("colours", "colours.id", "sizes.colourId")
    .innerJoin("products", "products.id", "sizes.productId")
    .selectAll("counts")
    .select(["sizes.productId", "sizes.name as size", "sizes.stock", "colours.name as colour"])
    .select(["products.name", "products.status"])
    .select((eb) => eb("sizes.archived", "+", eb.ref("colours.archived")).as("archived"))
    .orderBy("waiting", "desc")
    .orderBy("since")
    .orderBy("sizeId")
    .limit(WANTED_PER_PAGE)
    .offset((page - 1) * WANTED_PER_PAGE)
    .execute();
  const items = rows.map(({ status, archived, ...size }) => ({
    ...size,
    isOffered: status === "active" && archived === 0,
  }));
  return { ...totals, items };
}
