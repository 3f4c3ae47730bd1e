import type { Holdings } from "@poshak/admin-contracts/payouts";
import type { ViewProps } from "poshak/shared/page/loader";
import { LinkButton } from "poshak/shared/ui/button";
import type { ReactElement } from "react";
import { AdminPage } from "../../frame/admin-page";
import { FilterTabs } from "../../kit/filters";
import { taka } from "../../orders/wording";
import { PAYOUTS } from "../../payouts/calls";
import { FetchButton } from "../../payouts/fetch-button";
import { LineTable } from "../../payouts/line-table";
import { PayoutTable } from "../../payouts/payout-table";
import { UnsettledList } from "../../payouts/unsettled-list";
import type { loader } from "./loader";

const TO_CHASE = [
  { value: "short", label: "Short" },
  { value: "unpaid", label: "Unpaid for a week" },
] as const;

/** Each has a tab only while it has lines. */
const RARE = [
  { value: "unknown", label: "Unknown" },
  { value: "over", label: "Overpaid" },
  { value: "repeated", label: "Already paid" },
] as const;

function heldText({ couriers }: Holdings): string {
  if (couriers.length === 0) return "No courier holds any of your cash.";
  const each = couriers.map(({ courier, amount }) => `${taka(amount)} from ${courier}`);
  return `Still to come for delivered parcels: ${each.join(", ")}.`;
}

export default function PayoutsPage({ data }: ViewProps<typeof loader>): ReactElement {
  const { staff, show, payouts, parcels, lines, counts, holdings } = data;
  const rare = RARE.filter(({ value }) => counts[value] > 0 || value === show);
  const lists = [...TO_CHASE, ...rare].map((tab) => ({ ...tab, count: counts[tab.value] }));
  const actions = (
    <>
      <LinkButton size="small" to={`${PAYOUTS.to}/file`}>
        Load a statement
      </LinkButton>
      {payouts?.canFetch && <FetchButton />}
    </>
  );
  return (
    <AdminPage staff={staff} title="Payouts" text={heldText(holdings)} actions={actions}>
      <FilterTabs label="Lists" name="show" options={[{ value: "", label: "All" }, ...lists]} />
      {payouts && <PayoutTable {...payouts} />}
      {parcels && <UnsettledList {...parcels} isShort={show === "short"} />}
      {lines && <LineTable {...lines} namesPayout empty="No accepted payout has such a line" />}
    </AdminPage>
  );
}
