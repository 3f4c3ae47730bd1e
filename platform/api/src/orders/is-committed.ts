import { type RawBuilder, type SqlBool, sql } from "kysely";

/** Leaves out online orders for which no money has come. */
export const isCommitted: RawBuilder<SqlBool> = sql<SqlBool>`(payment_method = 'cod' or paid > 0)`;
