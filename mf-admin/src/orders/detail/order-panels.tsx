import type { City } from "poshak/shared/api/cities";
import type { AdminOrder, OrderDetail } from "poshak/shared/contracts/admin-orders";
import type { ReactElement } from "react";
import { CustomerPanel } from "./customer-panel";
import { DeliveryPanel } from "./delivery-panel";
import styles from "./detail.module.css";
import { HistoryPanel } from "./history-panel";
import { ItemsPanel } from "./items-panel";
import { NextSteps } from "./next-steps";
import { OpenDialog } from "./open-dialog";
import { PaymentsPanel } from "./payments-panel";
import { useOrderDesk } from "./use-order-desk";

export interface OrderPanelsProps {
  order: OrderDetail;
  others: AdminOrder[];
  cities: City[];
}

export function OrderPanels({ order, others, cities }: OrderPanelsProps): ReactElement {
  const desk = useOrderDesk(order);
  return (
    <>
      <NextSteps desk={desk} />
      <div className={styles.panels}>
        <div className={styles.customer}>
          <CustomerPanel desk={desk} others={others} />
        </div>
        <div className={styles.goods}>
          <ItemsPanel desk={desk} />
          <PaymentsPanel desk={desk} />
        </div>
        <div className={styles.delivery}>
          <DeliveryPanel desk={desk} />
        </div>
        <div className={styles.history}>
          <HistoryPanel desk={desk} />
        </div>
      </div>
      <OpenDialog desk={desk} cities={cities} />
    </>
  );
}
