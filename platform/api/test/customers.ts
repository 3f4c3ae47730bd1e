import { CUSTOMERS_API } from "@poshak/admin-contracts/customers";
import { isPostgres } from "@poshak/storage/database";
import { sql } from "kysely";
import type { SignedIn } from "./sign-in";
import type { TestApi } from "./start-api";

/** The calls of the back office's Customers pages. */
export function customersOf(api: TestApi, who: SignedIn) {
  const list = async (query: Record<string, string> = {}) =>
    (await who.get(`${CUSTOMERS_API}?${new URLSearchParams(query)}`)).json();
  const read = async (phone: string) =>
    (await who.get(`${CUSTOMERS_API}/${(await list({ q: phone })).items[0].id}`)).json();
  return {
    list,
    read,
    phones: async (query = {}) => (await list(query)).items.map(({ phone }: any) => phone),
    erase: async (phone: string) => who.delete(`${CUSTOMERS_API}/${(await read(phone)).id}`),
    async upload(file: string, step = "import") {
      const payload = new FormData();
      payload.set("file", new Blob([file]), "customers.csv");
      const url = `${CUSTOMERS_API}/${step}`;
      return (await api.app.inject({ method: "POST", url, headers: who.headers, payload })).json();
    },
  };
}

/** Every row of every table that the database itself lists. */
export async function everyTable({ db }: TestApi) {
  const listing = isPostgres(db)
    ? sql<any>`select tablename as name from pg_tables where schemaname = current_schema()`
    : sql<any>`select name from sqlite_schema where type = 'table'`;
  const tables: Record<string, Record<string, unknown>[]> = {};
  for (const { name } of (await listing.execute(db)).rows) {
    tables[name] = (await sql<any>`select * from ${sql.table(name)} order by 1`.execute(db)).rows;
  }
  return tables;
}

/** Each `table.column` in which some value matches. */
export async function columnsHolding(api: TestApi, pattern: RegExp) {
  const found = Object.entries(await everyTable(api)).flatMap(([table, rows]) =>
    rows.flatMap((row) =>
      Object.keys(row)
        .filter((column) => pattern.test(String(row[column])))
        .map((column) => `${table}.${column}`),
    ),
  );
  return [...new Set(found)].sort();
}
