import type { ViewProps } from "poshak/shared/page/loader";
import { Slot } from "poshak/shared/runtime/slot";
import { Breadcrumb } from "poshak/shared/ui/breadcrumb";
import { ContactLinks } from "poshak/shared/ui/contact-links";
import { Page, PageHeading } from "poshak/shared/ui/page";
import { PageMeta } from "poshak/shared/ui/page-meta";
import type { ReactElement } from "react";
import { useMessages } from "../../messages/use-messages";
import { MissingOrder } from "../../order/missing-order";
import styles from "../../order/section.module.css";
import { OrderReport } from "../../tracking/order-report";
import { RememberedOrders } from "../../tracking/remembered-orders";
import { TrackingForm } from "../../tracking/tracking-form";
import type { loader } from "./loader";

export default function TrackingPage({ data }: ViewProps<typeof loader>): ReactElement {
  const t = useMessages();
  const { title, lead } = t.tracking;
  const { trackingId, order, failed } = data;
  return (
    <Page>
      <PageMeta title={title} noindex />
      <Breadcrumb label={t.breadcrumb} items={[{ label: t.home, to: "/" }, { label: title }]} />
      <PageHeading title={title} text={order ? undefined : lead} />
      <div className={styles.flow}>
        <TrackingForm shown={data} />
        {order && <OrderReport order={order} />}
        {trackingId && !order && <MissingOrder failed={failed} />}
        <RememberedOrders shown={order} />
        <ContactLinks labels={t.contact} message={order ? t.about(order.trackingId) : undefined} />
        {order && <Slot name="order-below" params={{ trackingId: order.trackingId }} deferred />}
      </div>
    </Page>
  );
}
