import type { PayoutDetail } from "@poshak/admin-contracts/payouts";
import { Notice } from "poshak/shared/ui/notice";
import type { ReactElement } from "react";
import { counted } from "../kit/counted";
import { taka } from "../orders/wording";
import styles from "./payouts.module.css";

/** What an owner should know of a payout before accepting it, worst first. */
export function doubtsOf(payout: PayoutDetail): string[] {
  const { counts, accounts, lineCount, courier, source, state, unsaid } = payout;
  const isAllUnknown = counts.unknown === lineCount && source === "file" && state === "open";
  const gap = taka(Math.abs(accounts.unexplained));
  const fees = unsaid.includes("deliveryFee") ? "its fees" : "its cash fee";
  return [
    accounts.unexplained < 0 && `${gap} less reached you than its lines add up to.`,
    counts.short > 0 && `${counted(counts.short, "parcel was", "parcels were")} paid short.`,
    accounts.unexplained > 0 && `${gap} more reached you than its lines add up to.`,
    counts.over > 0 && `${counted(counts.over, "parcel was", "parcels were")} overpaid.`,
    isAllUnknown
      ? `No line is a parcel that you sent with ${courier}. If you chose the wrong courier or columns, discard this and load the file again.`
      : counts.unknown > 0 &&
        `${counted(counts.unknown, "line matches", "lines match")} no parcel of yours.`,
    counts.repeated > 0 &&
      `${counted(counts.repeated, "line was", "lines were")} already paid, and will not count twice.`,
    counts.waiting > 0 &&
      `${counted(counts.waiting, "line waits", "lines wait")} for news of the parcel.`,
    unsaid.length > 0 &&
      `${courier} has not given ${fees}. Enter what reached the bank, and the shop works that out.`,
  ].filter((doubt) => doubt !== false);
}

/** Did the courier pay what it should? The page says so before any figure. */
export function Findings({ payout }: { payout: PayoutDetail }): ReactElement {
  const doubts = doubtsOf(payout);
  if (doubts.length === 0) return <Notice tone="success">Every line matches its parcel.</Notice>;
  return (
    <Notice tone="warning">
      <ul aria-label="Findings" className={styles.findings}>
        {doubts.map((doubt) => (
          <li key={doubt}>{doubt}</li>
        ))}
      </ul>
    </Notice>
  );
}
