import { sql } from "kysely";
import { toTaka } from "poshak/shared/contracts/money";
import { BYTE_ORDER_MARK, type CsvCell, csvLines } from "../../kernel/csv";
import type { Database } from "../../kernel/tables";
import { parcelNumber } from "../../orders/order-ids";
import type { Parcel } from "../../orders/tables";
import { rowsOf } from "../breakdown/slice-orders";
import { dhakaDay, type Period, spanOf } from "../period";
import { timeSlices } from "../time-slices";
import { feesOf, LACKS_ITS_FEE } from "./parcel-fees";

const ORDERS_PER_SLICE = 1000;

type Row = Pick<Parcel, "orderId" | "exchange" | "state" | "courier" | "consignment"> & {
  placedAt: number;
  fees: number;
};

const COLUMNS: Record<string, (row: Row) => CsvCell> = {
  Parcel: parcelNumber,
  "Order day": ({ placedAt }) => dhakaDay(placedAt),
  State: ({ state }) => state,
  Courier: ({ courier }) => courier,
  Consignment: ({ consignment }) => consignment,
  "Fees so far": ({ fees }) => (fees === 0 ? null : toTaka(fees)),
};

/** The parcels that a period's report counts in `parcelsWithoutFee`, oldest first. */
export async function* exportMissingFees(db: Database, period: Period): AsyncGenerator<string> {
  yield BYTE_ORDER_MARK + csvLines([Object.keys(COLUMNS)]);
  const slices = timeSlices(db, "orders.placedAt", spanOf(period), ORDERS_PER_SLICE);
  for await (const { start, end } of slices) {
    const rows = await rowsOf<Row>(
      db,
      sql`select orders.id as "orderId", orders.placed_at as "placedAt", parcels.exchange,
          parcels.state, parcels.courier, parcels.consignment,
          ${feesOf(sql`parcels.exchange`)} as fees
        from orders cross join parcels
        where orders.placed_at >= ${start} and orders.placed_at < ${end} and orders.is_test = 0
          and parcels.order_id = orders.id and ${LACKS_ITS_FEE}
        order by orders.placed_at, orders.id, parcels.exchange`,
    );
    const cells = rows.map((row) => Object.values(COLUMNS).map((column) => column(row)));
    if (cells.length > 0) yield csvLines(cells);
  }
}
