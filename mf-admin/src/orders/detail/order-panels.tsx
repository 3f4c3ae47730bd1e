import type { Dispatch } from "@poshak/admin-contracts/dispatch";
import type { OrderRequests } from "@poshak/admin-contracts/order-requests";
import type { AdminOrder, OrderDetail } from "@poshak/admin-contracts/orders";
import type { OnlinePayment } from "@poshak/admin-contracts/payments";
import type { AdminClaim } from "@poshak/admin-contracts/send-money";
import type { Staff } from "@poshak/admin-contracts/staff";
import type { OrderNews } from "@poshak/admin-contracts/tracking";
import type { City } from "poshak/shared/api/cities";
import { Slot } from "poshak/shared/runtime/slot";
import type { ReactElement } from "react";
import { OrderBookings } from "../../dispatch/order-bookings";
import { Stack } from "../../kit/layout";
import { OnlinePayments } from "../../payments/online-payments";
import { OrderRequestCards } from "../../requests/order-requests";
import { ClaimCard } from "../../send-money/claim-card";
import { OrderSmsPanel } from "../../sms/order-sms-panel";
import { ComingBackCard } from "../../tracking/coming-back-card";
import { NewsPanel } from "../../tracking/news-panel";
import { BuyerLinksPanel } from "./buyer-links-panel";
import { CustomerPanel } from "./customer-panel";
import { DeliveryPanel } from "./delivery-panel";
import styles from "./detail.module.css";
import { HistoryPanel } from "./history-panel";
import { ItemsPanel } from "./items-panel";
import { LedgerPanel } from "./ledger-panel";
import { NextSteps } from "./next-steps";
import { OpenDialog } from "./open-dialog";
import { SourcePanel } from "./source-panel";
import { useOrderDesk } from "./use-order-desk";

export interface OrderPanelsProps extends OrderRequests {
  order: OrderDetail;
  onlinePayments: OnlinePayment[];
  claims: AdminClaim[];
  others: AdminOrder[];
  cities: City[];
  dispatch: Dispatch;
  reviewUrl: string | null;
  heard: OrderNews;
}

export function OrderPanels(props: OrderPanelsProps & { staff: Staff }): ReactElement {
  const { order, onlinePayments, others, cities, reviewUrl, staff } = props;
  const desk = useOrderDesk(order, onlinePayments);
  const waiting = props.requests.filter(({ state }) => state === "open");
  const answered = props.requests.filter(({ state }) => state !== "open");
  return (
    <>
      {props.claims.map((claim) => (
        <ClaimCard key={claim.id} claim={claim} />
      ))}
      <OrderRequestCards desk={desk} requests={waiting} />
      {props.heard.toCount.map((item) => (
        <ComingBackCard key={item.id} {...item} order={order} isOnItsOrder />
      ))}
      <OrderBookings orderId={order.id} dispatch={props.dispatch} />
      <NextSteps desk={desk} />
      <div className={styles.panels}>
        <div className={styles.customer}>
          <CustomerPanel desk={desk} others={others} />
        </div>
        <div className={styles.goods}>
          <ItemsPanel desk={desk} />
          <LedgerPanel desk={desk} isOwner={staff.role === "owner"} />
          <OnlinePayments
            desk={desk}
            payments={onlinePayments}
            canRefund={staff.role === "owner"}
          />
          <OrderRequestCards desk={desk} requests={answered} />
        </div>
        <Stack className={styles.delivery}>
          <DeliveryPanel desk={desk} />
          <NewsPanel order={order} news={props.heard.news} />
          <BuyerLinksPanel order={order} privateUrl={props.privateUrl} reviewUrl={reviewUrl} />
          {order.landing && <SourcePanel landing={order.landing} />}
          <Slot name="admin-order" params={{ orderId: String(order.id) }} />
        </Stack>
        <div className={styles.history}>
          <HistoryPanel desk={desk} />
          <OrderSmsPanel key={order.id} order={order} />
        </div>
      </div>
      <OpenDialog desk={desk} cities={cities} request={waiting[0]} />
    </>
  );
}
