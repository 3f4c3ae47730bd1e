import {
  CUSTOMERS_PER_PAGE,
  type CustomerQuery,
  type CustomerSort,
  type Customers,
} from "@poshak/admin-contracts/customers";
import { type Expression, expressionBuilder, type SqlBool, sql } from "kysely";
import { normalisePhone, toLatinDigits } from "poshak/shared/contracts/phone";
import { contains } from "../kernel/contains";
import { readPage } from "../kernel/read-page";
import type { Database, Tables } from "../kernel/tables";
import { reachedADoor } from "../orders/phone-records";
import { presentCustomers } from "./present-customers";

const MOST_WORDS = 5;

const eb = expressionBuilder<Tables, "customers">();
const theirOrders = eb
  .selectFrom("orders")
  .whereRef("orders.phone", "=", "customers.phone")
  .where("isTest", "=", 0);
const count = sql`count(*)`.as("count");
const refused = theirOrders.where(reachedADoor).where("deliveredAt", "is", null);
const latestName = theirOrders.select("orders.name").orderBy("placedAt", "desc").limit(1);

const ORDERINGS: Record<CustomerSort, Expression<unknown>> = {
  latest: sql`${theirOrders.select(sql`max(placed_at)`.as("at"))} desc nulls last`,
  spent: sql`${theirOrders.select(sql`coalesce(sum(paid + with_courier), 0)`.as("sum"))} desc`,
  orders: sql`${theirOrders.select(count)} desc`,
  refused: sql`${refused.select(count)} desc`,
  name: sql`nullif(lower(coalesce(${latestName}, customers.name)), '') asc nulls last`,
};

export async function listCustomers(db: Database, query: CustomerQuery): Promise<Customers> {
  const matching = db
    .selectFrom("customers")
    .selectAll()
    .where(matches(query.q?.trim() ?? ""))
    .orderBy(ORDERINGS[query.sort])
    .orderBy("id", "desc");
  const { items, total } = await readPage(matching, query.page, CUSTOMERS_PER_PAGE);
  return { items: await presentCustomers(db, items), total };
}

function matches(search: string): Expression<SqlBool> {
  if (!search) return eb.and([]);
  const digits = toLatinDigits(search.normalize("NFKC")).replace(/[\s\p{Pd}\p{Cf}().]/gu, "");
  if (/^\+?\d+$/.test(digits)) return hasDigits(digits);

  const words = search.normalize("NFC").split(/\s+/, MOST_WORDS);
  const named = eb.and(
    words.map((word) => eb.or([contains("name", word), contains("email", word)])),
  );
  // Any of their orders will do, so a name that they once used still finds them.
  const orders = eb.selectFrom("orders").select("orders.phone").where("isTest", "=", 0);
  const imported = eb.selectFrom("customers as imported").select("imported.phone").where(named);
  return eb("phone", "in", orders.where(named).unionAll(imported));
}

/** 88017 may be the start of a number with its country code, or the middle of another. */
function hasDigits(digits: string): Expression<SqlBool> {
  const whole = normalisePhone(digits);
  if (whole) return eb("phone", "=", whole);
  const start = /^(?:\+|00)?8800?(\d*)$/.exec(digits)?.[1];
  const starts = start === undefined ? [] : [eb("phone", "like", `0${start}%`)];
  return eb.or([eb("phone", "like", `%${digits.replace("+", "")}%`), ...starts]);
}
