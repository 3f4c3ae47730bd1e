import { CLAIMS_PER_PAGE } from "@poshak/admin-contracts/send-money";
import { Wallet } from "lucide-react";
import type { ViewProps } from "poshak/shared/page/loader";
import { LinkButton } from "poshak/shared/ui/button";
import { EmptyState } from "poshak/shared/ui/empty-state";
import { Notice } from "poshak/shared/ui/notice";
import type { ReactElement } from "react";
import { AdminPage } from "../../frame/admin-page";
import { Filters, FilterTabs, SearchBox } from "../../kit/filters";
import { Pager } from "../../kit/pager";
import { SEND_MONEY_SETUP } from "../../send-money/calls";
import { ClaimCard } from "../../send-money/claim-card";
import type { loader } from "./loader";

export default function SendMoneyPage({ data }: ViewProps<typeof loader>): ReactElement {
  const { staff, claims, total, open, isOn } = data;
  const tabs = [
    { value: "", label: "To check", count: open },
    { value: "decided", label: "Decided" },
    { value: "all", label: "All" },
  ];
  const setUp = staff.role === "owner" && (
    <LinkButton variant="secondary" size="small" to={SEND_MONEY_SETUP}>
      {isOn ? "Your numbers" : "Turn it on"}
    </LinkButton>
  );
  return (
    <AdminPage
      staff={staff}
      title="Send Money"
      text="Look for each transaction id in your wallet's own app. A text message can be faked."
      actions={setUp}
      narrow
    >
      {!isOn && (
        <Notice>
          Send Money is off. Once an owner gives a bKash, Nagad or Rocket number, customers can pay
          to it at the checkout.
        </Notice>
      )}
      <Filters>
        <SearchBox label="Transaction id or phone" />
      </Filters>
      <FilterTabs label="Show" name="show" options={tabs} />
      {claims.map((claim) => (
        <ClaimCard key={claim.id} claim={claim} showsOrder />
      ))}
      {claims.length === 0 && (
        <EmptyState
          icon={<Wallet />}
          title="No payments here"
          text={open === 0 ? "Nothing is waiting to be checked." : "Try another tab or search."}
        />
      )}
      <Pager total={total} pageSize={CLAIMS_PER_PAGE} />
    </AdminPage>
  );
}
