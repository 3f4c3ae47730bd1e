import { type Expression, type RawBuilder, type SqlBool, sql } from "kysely";

/** What tells no two couriers apart, struck out in this order. */
const IGNORED = [" ", "-", ".", ",", "courier", "services", "service", "limited", "ltd"];

/** Staff type a courier's name freely. Names with one key are one courier, and a descriptor's key is its id. */
export function courierKey(typed: string): string {
  const name = typed.trim().toLowerCase();
  return IGNORED.reduce((rest, part) => rest.replaceAll(part, ""), name) || name;
}

/** `courierKey`, in the database. */
function keyOf(typed: Expression<unknown>): RawBuilder<string | null> {
  const name = sql`lower(trim(${typed}))`;
  const key = IGNORED.reduce((rest, part) => sql`replace(${rest}, ${sql.lit(part)}, '')`, name);
  return sql`coalesce(nullif(${key}, ''), ${name})`;
}

export const PARCEL_COURIER_KEY: RawBuilder<string | null> = keyOf(sql.ref("parcels.courier"));

/** Whether a row of `parcels` left with this courier, given by any spelling or by its key. */
export function leftWith(courier: string): RawBuilder<SqlBool> {
  return sql`${PARCEL_COURIER_KEY} = ${keyOf(sql.val(courier))}`;
}
