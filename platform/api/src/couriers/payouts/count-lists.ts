import type { ListCounts, Verdict } from "@poshak/admin-contracts/payouts";
import type { Database } from "../../kernel/tables";
import { listLines } from "./read-payouts";
import { listShort, listUnpaid } from "./unsettled";

/** Asks the lists themselves, so that a tab's count is always what the tab shows. */
export async function countLists(db: Database, now: number): Promise<ListCounts> {
  const short = await listShort(db, 1);
  const lines = async (verdict: Verdict): Promise<number> =>
    (await listLines(db, verdict, 1)).total;
  return {
    short: short.total + short.payouts.length,
    unpaid: (await listUnpaid(db, now, 1)).total,
    unknown: await lines("unknown"),
    over: await lines("over"),
    repeated: await lines("repeated"),
  };
}
