import { refusedShare } from "@poshak/admin-contracts/report-figures";
import {
  dividesOrders,
  type Outcomes,
  outcomesSchema,
  type Refusals,
} from "@poshak/admin-contracts/reports";
import { sql } from "kysely";
import type { Database } from "../../kernel/tables";
import { Adder } from "../breakdown/adder";
import { breakDown, type Question, type SliceSums } from "../breakdown/break-down";
import { lineKey, type Part, rowsOf, type Slice } from "../breakdown/slice-orders";
import type { Columns } from "../breakdown/table-of";
import { comingBack } from "../coming-back";

export const outcomes: Adder<Outcomes> = new Adder<Outcomes>(outcomesSchema);

export const REFUSAL_COLUMNS: Columns<Outcomes> = [
  ["Parcels delivered", ({ delivered }) => delivered],
  ["Parcels refused", ({ refused }) => refused],
  ["Refused (%)", refusedShare],
];

/** How the parcels of a period's orders ended. Each counts for its own courier. */
export async function readRefusals(db: Database, question: Question): Promise<Refusals> {
  const rank = ({ refused }: Outcomes): number => refused;
  const ended = await breakDown(db, question, { adder: outcomes, read, rank });
  const report = { ...ended, comingBack: await comingBack(db, question) };
  if (!dividesOrders(report.by)) return report;
  // A parcel counts for each product in it, so these rows overlap and leave no remainder.
  return { ...report, rows: report.rows.filter(({ kind }) => kind === "named") };
}

/** The empty text makes SQLite find a parcel by its order, and not among all in its state. */
const ENDED = sql`parcels.order_id = orders.id and parcels.lost_at is null
  and parcels.state || '' in ('Delivered', 'Returned')`;

const COUNTS = sql`count(case state when 'Delivered' then 1 end) as delivered,
  count(case state when 'Returned' then 1 end) as refused`;

async function read({ db, by, has, key, joins }: Slice): Promise<SliceSums<Outcomes>> {
  const [ownKey, ownJoins] = by === "courier" ? [sql`parcels.courier`, sql``] : [key, joins];
  const parts = await rowsOf<Part<Outcomes>>(
    db,
    sql`select ${ownKey} as key, ${COUNTS} from orders ${ownJoins} cross join parcels
      where ${has} and ${ENDED} group by 1`,
  );
  if (!dividesOrders(by)) return { parts };
  const shares = await rowsOf<Part<Outcomes>>(
    db,
    sql`select key, ${COUNTS} from (
        select state, min(${lineKey(by)}) as key
        from orders cross join parcels cross join order_lines as line
        where ${has} and ${ENDED}
          and line.order_id = orders.id and line.exchange = parcels.exchange
        group by parcels.id, state, ${by === "size" ? sql`lower(size)` : lineKey(by)}
      ) as held group by 1`,
  );
  return { parts, shares };
}
