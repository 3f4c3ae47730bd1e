import type { PayoutAccounts } from "@poshak/admin-contracts/payouts";
import type { Poisha } from "poshak/shared/contracts/money";
import { fingerprintOf } from "../../kernel/once";
import type { Database } from "../../kernel/tables";
import { feesOf, netOf, sum } from "./amounts";
import { total } from "./books";
import { type ReviewedLine, reviewLines } from "./review-lines";
import { findPayout } from "./stored-payouts";
import type { Payout } from "./tables";

export interface Review {
  payout: Payout;
  lines: ReviewedLine[];
  net: Poisha;
  spread: Poisha;
  accounts: PayoutAccounts;
  revision: string;
}

/** A payout against the books as they are now. */
export async function reviewPayout(db: Database, id: number): Promise<Review> {
  const payout = await findPayout(db, id);
  const { lines, spread, net: ofLines } = await reviewLines(db, payout);
  const net = payout.banked ?? payout.net ?? ofLines;
  // A delivery's news that comes meanwhile changes no verdict or amount, and so refuses nothing.
  const shown = lines.flatMap(({ isToAccept, line, written }) =>
    isToAccept ? [[line.id, written]] : [],
  );
  const revision = `${payout.version}.${fingerprintOf(shown)}`;
  const accounts = accountFor(lines, net);
  return { payout, lines, net, spread, accounts, revision };
}

function accountFor(lines: ReviewedLine[], net: Poisha): PayoutAccounts {
  const accounts = { orders: 0, byHand: 0, repeated: 0, unknown: 0, waiting: 0, apart: 0 };
  for (const { written, standing, entries } of lines) {
    const { verdict, cashByHand, feesByHand } = written;
    if (verdict === "repeated" || verdict === "unknown" || verdict === "waiting") {
      accounts[verdict] += netOf(written);
      continue;
    }
    const entered = total([...standing, ...entries], "cash", "courier-fee", "cash-fee");
    const byHand = cashByHand - Math.max(Math.min(feesByHand, feesOf(written)), 0);
    accounts.orders += entered;
    accounts.byHand += byHand;
    // No order takes cash below nothing, so what the courier took back stays unexplained.
    accounts.apart += netOf(written) - Math.min(written.paid, 0) - entered - byHand;
  }
  return { ...accounts, unexplained: net - sum(Object.values(accounts)) };
}
