import { type PayoutDetail, WORST_FIRST } from "@poshak/admin-contracts/payouts";
import type { ViewProps } from "poshak/shared/page/loader";
import { usePage } from "poshak/shared/runtime/page-context";
import { formatDate } from "poshak/shared/text/date";
import { Notice } from "poshak/shared/ui/notice";
import { type ReactElement, useEffect } from "react";
import { AdminPage } from "../../frame/admin-page";
import { counted } from "../../kit/counted";
import { FilterTabs } from "../../kit/filters";
import { StateBadge, VERDICT_LOOKS } from "../../payouts/badges";
import { PAYOUTS } from "../../payouts/calls";
import { Findings } from "../../payouts/findings";
import { LineTable } from "../../payouts/line-table";
import { PayoutActions } from "../../payouts/payout-actions";
import { PayoutSums } from "../../payouts/payout-sums";
import styles from "../../payouts/payouts.module.css";
import type { loader } from "./loader";

const POLL_MS = 3000;

export default function PayoutPage({ data }: ViewProps<typeof loader>): ReactElement {
  const { staff, payout } = data;
  const { reload } = usePage();
  useEffect(() => {
    if (payout.state !== "working") return;
    const timer = setTimeout(() => void reload(), POLL_MS);
    return () => clearTimeout(timer);
  }, [payout, reload]);

  const tabs = WORST_FIRST.filter((verdict) => payout.counts[verdict] > 0).map((verdict) => ({
    value: verdict,
    label: VERDICT_LOOKS[verdict][0],
    count: payout.counts[verdict],
  }));
  const accepted = payout.acceptedBy ? `, accepted by ${payout.acceptedBy}` : "";
  const notice = noticeFor(payout);
  return (
    <AdminPage
      staff={staff}
      title={`${payout.courier} ${payout.reference}`}
      text={
        <>
          <span className={styles.state}>
            <StateBadge payout={payout} />
          </span>
          {` Paid on ${formatDate(payout.paidAt, "en")}${accepted}`}
        </>
      }
      back={PAYOUTS}
      actions={<PayoutActions payout={payout} />}
    >
      {notice && <Notice role="status">{notice}</Notice>}
      {payout.state !== "loading" && <Findings payout={payout} />}
      <PayoutSums payout={payout} />
      <FilterTabs
        label="Results"
        name="verdict"
        options={[{ value: "", label: "All", count: payout.lineCount }, ...tabs]}
      />
      <LineTable {...payout.lines} empty="No such lines" />
    </AdminPage>
  );
}

function noticeFor(payout: PayoutDetail): string | undefined {
  const { state, toWrite, toAccept, acceptedAt } = payout;
  if (state === "working") return `${counted(toWrite, "line")} to go. You can leave this page.`;
  if (state === "loading") return "Not all of this payout has been loaded. Load it again.";
  if (state === "set-aside") return "It records nothing, unless you accept it after all.";
  if (state === "open" && acceptedAt !== null && toAccept > 0) {
    return `${counted(toAccept, "line has", "lines have")} come or changed since you accepted it. Accepting again enters only the difference.`;
  }
  return undefined;
}
