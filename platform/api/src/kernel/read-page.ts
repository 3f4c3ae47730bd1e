import { type SelectQueryBuilder, sql } from "kysely";

/** One page of an ordered query, counted from 1, and how many rows there are in all. */
export async function readPage<Schema, Table extends keyof Schema, Row>(
  query: SelectQueryBuilder<Schema, Table, Row>,
  page: number,
  perPage: number,
): Promise<{ items: Row[]; total: number }> {
  const items = await query
    .limit(perPage)
    .offset((page - 1) * perPage)
    .execute();
  // A search that fits its first page need not be run again to be counted.
  if (page === 1 && items.length < perPage) return { items, total: items.length };
  const { total } = await query
    .clearSelect()
    .clearOrderBy()
    .select(sql`count(*)`.as("total"))
    .$castTo<{ total: number }>()
    .executeTakeFirstOrThrow();
  return { items, total };
}
