import type { PayoutDetail } from "@poshak/admin-contracts/payouts";
import { type Poisha, toTaka } from "poshak/shared/contracts/money";
import { readPayout } from "../../couriers/payouts/read-payouts";
import { BYTE_ORDER_MARK, type CsvCell, csvLines } from "../../kernel/csv";
import type { Database } from "../../kernel/tables";
import { dhakaDay, type Period, spanOf } from "../period";

const COLUMNS: Record<string, (payout: PayoutDetail & { givenUp: Poisha }) => CsvCell> = {
  Day: ({ paidAt }) => dhakaDay(paidAt),
  Courier: ({ courier }) => courier,
  Payout: ({ reference }) => reference,
  State: ({ state }) => state,
  Net: ({ net }) => toTaka(net),
  "On orders": ({ accounts }) => toTaka(accounts.orders),
  "Recorded by staff": ({ accounts }) => toTaka(accounts.byHand),
  Repeated: ({ accounts }) => toTaka(accounts.repeated),
  "Unknown parcels": ({ accounts }) => toTaka(accounts.unknown),
  Waiting: ({ accounts }) => toTaka(accounts.waiting),
  "Not on its orders": ({ accounts }) => toTaka(accounts.apart),
  Unexplained: ({ accounts }) => toTaka(accounts.unexplained),
  "Given up": ({ givenUp, accounts }) =>
    toTaka(Math.min(givenUp, Math.max(-accounts.unexplained, 0))),
};

/** What couriers paid in a period and where it went, oldest first. Not all of it reaches the ledger. */
export async function* exportPayouts(db: Database, period: Period): AsyncGenerator<string> {
  yield BYTE_ORDER_MARK + csvLines([Object.keys(COLUMNS)]);
  const { start, end } = spanOf(period);
  const payouts = await db
    .selectFrom("payouts")
    .select(["id", "givenUp"])
    .where("paidAt", ">=", start)
    .where("paidAt", "<", end)
    .where("isSetAside", "=", 0)
    .orderBy("paidAt")
    .orderBy("id")
    .execute();
  for (const { id, givenUp } of payouts) {
    const payout = { ...(await readPayout(db, id, { page: 1 })), givenUp };
    yield csvLines([Object.values(COLUMNS).map((column) => column(payout))]);
  }
}
