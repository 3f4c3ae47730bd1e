import { REQUESTS_PER_PAGE } from "@poshak/admin-contracts/order-requests";
import { ArrowLeftRight } from "lucide-react";
import type { ViewProps } from "poshak/shared/page/loader";
import { LinkButton } from "poshak/shared/ui/button";
import { EmptyState } from "poshak/shared/ui/empty-state";
import type { ReactElement } from "react";
import { AdminPage } from "../../frame/admin-page";
import { FilterTabs } from "../../kit/filters";
import { Pager } from "../../kit/pager";
import { RequestCard } from "../../requests/request-card";
import type { loader } from "./loader";

const KINDS = { cancellation: "Cancelled", exchange: "Exchange" };

export default function RequestsPage({ data }: ViewProps<typeof loader>): ReactElement {
  const { staff, items, total, open } = data;
  const tabs = [
    { value: "", label: "Waiting", count: open },
    { value: "done", label: "Done" },
  ];
  return (
    <AdminPage
      staff={staff}
      title="Requests"
      text="Orders that customers have cancelled, and exchanges that they ask for."
      narrow
    >
      <FilterTabs label="Show" name="show" options={tabs} />
      {items.map((request) => {
        const { id, kind, state, order } = request;
        const toAccept = kind === "exchange" && state === "open";
        return (
          <RequestCard
            key={id}
            request={request}
            showsCustomer
            title={`${KINDS[kind]}: order ${order.number}`}
          >
            <LinkButton
              to={`/admin/orders/${order.id}`}
              variant={toAccept ? "primary" : "secondary"}
              size="small"
            >
              {toAccept ? "Open to accept" : "Open the order"}
            </LinkButton>
          </RequestCard>
        );
      })}
      {items.length === 0 && (
        <EmptyState
          icon={<ArrowLeftRight />}
          title="No requests here"
          text={open === 0 ? "Nobody is waiting for an answer." : "Try the other tab."}
        />
      )}
      <Pager total={total} pageSize={REQUESTS_PER_PAGE} />
    </AdminPage>
  );
}
