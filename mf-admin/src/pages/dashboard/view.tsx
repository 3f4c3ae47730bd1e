import type { ViewProps } from "poshak/shared/page/loader";
import { LinkButton } from "poshak/shared/ui/button";
import type { ReactElement } from "react";
import styles from "../../dashboard/dashboard.module.css";
import { LowStock } from "../../dashboard/low-stock";
import { MostWanted } from "../../dashboard/most-wanted";
import { SalesPanel } from "../../dashboard/sales-panel";
import { WaitingOrders } from "../../dashboard/waiting-orders";
import { Warnings } from "../../dashboard/warnings";
import { AdminPage } from "../../frame/admin-page";
import { Panel, Stack } from "../../kit/layout";
import { MailNotice } from "../../mail/mail-notice";
import { Checklist } from "../../opening/checklist";
import { Amounts } from "../../orders/amounts";
import { HoldingsPanel } from "../../payouts/holdings-panel";
import type { loader } from "./loader";

export default function DashboardPage({ data }: ViewProps<typeof loader>): ReactElement {
  const { notShipped, onTheWay, delivered } = data.cashToCollect;
  const isOwner = data.staff.role === "owner";
  const hasChecklist = isOwner && data.opening.stage === "preparing";
  const newOrder = (
    <LinkButton size="small" to="/admin/orders/new">
      New order
    </LinkButton>
  );
  return (
    <AdminPage staff={data.staff} title="Dashboard" actions={newOrder}>
      <WaitingOrders
        waiting={data.waiting}
        requests={data.requests}
        bookings={data.bookings}
        comingBack={data.comingBack}
      />
      <Warnings warnings={data.warnings} isOwner={isOwner} />
      {(data.mail.hasServer || !hasChecklist) && <MailNotice status={data.mail} />}
      {isOwner && <Checklist {...data.opening} />}
      <SalesPanel sales={data.sales} />
      <div className={styles.pair}>
        <Stack>
          <Panel
            title="Cash to collect"
            text={
              data.waiting.toCheck > 0
                ? "Payments that you have yet to check are not taken off."
                : undefined
            }
          >
            <Amounts
              rows={[
                ["Delivered, not yet paid", delivered],
                ["On the way", onTheWay],
                ["Not yet shipped", notShipped],
                ["In all", delivered + onTheWay + notShipped],
              ]}
            />
          </Panel>
          <HoldingsPanel {...data.holdings} isOwner={isOwner} />
          <MostWanted {...data.demand} />
        </Stack>
        <LowStock {...data.lowStock} />
      </div>
    </AdminPage>
  );
}
