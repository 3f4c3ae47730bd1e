import type { Insertable } from "kysely";
import { inChunks } from "../../kernel/in-chunks";
import type { Database } from "../../kernel/tables";
import { differs } from "./plan-product";
import type { ProductsTables } from "./tables";

type Table = "products" | "colours" | "sizes";

export interface RowToWrite<Name extends Table> {
  stored: { id: number } | undefined;
  values: Insertable<ProductsTables[Name]>;
}

/** What tells new rows apart, since neither database promises the order of `returning`. */
const NATURAL_KEYS = {
  products: ["sku"],
  colours: ["productId", "name"],
  sizes: ["colourId", "name"],
} as const;

type Row = Record<string, unknown>;

/** Updates the rows that differ and inserts the new ones, many to a statement. Gives their ids. */
export async function writeRows<Name extends Table>(
  trx: Database,
  name: Name,
  rows: RowToWrite<Name>[],
): Promise<number[]> {
  const db = trx.withTables<{ anyTable: Row }>();
  const table = name as string as "anyTable";
  const keyOf = (row: Row): string => JSON.stringify(NATURAL_KEYS[name].map((key) => row[key]));

  const changed = rows.flatMap(({ stored, values }) =>
    stored && differs<Row>(values, stored) ? [{ ...values, id: stored.id }] : [],
  );
  const columns = Object.keys(rows[0]?.values ?? {});
  await inChunks(changed, (chunk) =>
    db
      .insertInto(table)
      .values(chunk)
      .onConflict((conflict) =>
        conflict
          .column("id")
          .doUpdateSet((eb) =>
            Object.fromEntries(columns.map((column) => [column, eb.ref(`excluded.${column}`)])),
          ),
      )
      .execute(),
  );

  const added: Row[] = rows.filter((row) => !row.stored).map((row) => row.values);
  const inserted = await inChunks(added, (chunk) =>
    db
      .insertInto(table)
      .values(chunk)
      .returning(["id", ...NATURAL_KEYS[name]])
      .execute(),
  );
  const ids = new Map(inserted.map((row) => [keyOf(row), row.id]));
  return rows.map(({ stored, values }) => stored?.id ?? Number(ids.get(keyOf(values))));
}

/** Joins each item to the id that `writeRows` gave for it. */
export function withIds<Item>(items: Item[], ids: number[]): (Item & { id: number })[] {
  return items.map((item, index) => ({ ...item, id: Number(ids[index]) }));
}
