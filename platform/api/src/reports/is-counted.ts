import { type RawBuilder, type SqlBool, sql } from "kysely";
import { isCommitted } from "../orders/is-committed";

/** An order is a sale unless it is cancelled, or is an online one that is unpaid and unshipped. */
export const isCounted: RawBuilder<SqlBool> = sql<SqlBool>`(orders.status <> 'Cancelled'
  and (${isCommitted} or orders.status not in ('Pending', 'Processing')))`;
