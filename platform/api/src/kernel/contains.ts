import { type Expression, type SqlBool, sql } from "kysely";

/** The column holds the text anywhere, in any case. Wildcards in the text are only text. */
export function contains(column: string, text: string): Expression<SqlBool> {
  const pattern = `%${text.replace(/[!%_]/g, "!$&")}%`;
  return sql<SqlBool>`lower(${sql.ref(column)}) like lower(${pattern}) escape '!'`;
}
