import type { ViewProps } from "poshak/shared/page/loader";
import { LinkButton } from "poshak/shared/ui/button";
import type { ReactElement } from "react";
import { AdminPage } from "../../frame/admin-page";
import { FilterTabs } from "../../kit/filters";
import { PAYOUTS } from "../../payouts/calls";
import { FetchButton } from "../../payouts/fetch-button";
import { LineTable } from "../../payouts/line-table";
import { PayoutTable } from "../../payouts/payout-table";
import { UnsettledList } from "../../payouts/unsettled-list";
import type { loader } from "./loader";

const TABS = [
  { value: "", label: "All payouts" },
  { value: "short", label: "Short" },
  { value: "unpaid", label: "Unpaid for a week" },
  { value: "unknown", label: "Unknown" },
  { value: "over", label: "Overpaid" },
  { value: "repeated", label: "Already paid" },
];

export default function PayoutsPage({ data }: ViewProps<typeof loader>): ReactElement {
  const { staff, show, payouts, parcels, lines } = data;
  const actions = (
    <>
      <LinkButton size="small" to={`${PAYOUTS.to}/file`}>
        Load a statement
      </LinkButton>
      {payouts?.canFetch && <FetchButton />}
    </>
  );
  return (
    <AdminPage
      staff={staff}
      title="Payouts"
      text="What couriers paid you, checked against their parcels."
      actions={actions}
    >
      <FilterTabs label="Lists" name="show" options={TABS} />
      {payouts && <PayoutTable {...payouts} />}
      {parcels && <UnsettledList {...parcels} isShort={show === "short"} />}
      {lines && <LineTable {...lines} namesPayout empty="No accepted payout has such a line" />}
    </AdminPage>
  );
}
