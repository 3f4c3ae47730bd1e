import { RATE_PER_PERCENT } from "@poshak/admin-contracts/vat";
import { sql } from "kysely";
import type { Sql } from "../breakdown/slice-orders";

/** `vatIncluded` in whole numbers, for an amount of `orders`. */
export function vatIn(amount: Sql): Sql {
  const gross = sql`(${sql.lit(100 * RATE_PER_PERCENT)} + orders.vat_rate)`;
  return sql`(2 * (${amount}) * orders.vat_rate + ${gross}) / (2 * ${gross})`;
}
