import type { ColumnDefinitionBuilder } from "kysely";

type Column = ColumnDefinitionBuilder;

export const required = (column: Column): Column => column.notNull();

/** A count or a flag: starts at 0. */
export const counter = (column: Column): Column => column.notNull().defaultTo(0);

export const reference =
  (table: string) =>
  (column: Column): Column =>
    column.notNull().references(`${table}.id`);
