import { pastOrders } from "poshak/shared/cart/past-orders";
import type { ViewProps } from "poshak/shared/page/loader";
import { Slot } from "poshak/shared/runtime/slot";
import { useStore } from "poshak/shared/runtime/stored";
import { LinkButton } from "poshak/shared/ui/button";
import { Page } from "poshak/shared/ui/page";
import { PageMeta } from "poshak/shared/ui/page-meta";
import type { ReactElement } from "react";
import { useMessages } from "../../messages/use-messages";
import { MissingOrder } from "../../order/missing-order";
import { OrderItems } from "../../order/order-items";
import styles from "../../order/section.module.css";
import { useAwaited } from "../../order/use-awaited";
import { Confirmation } from "../../success/confirmation";
import type { loader } from "./loader";

export default function SuccessPage({ data }: ViewProps<typeof loader>): ReactElement {
  const t = useMessages();
  const { trackingId, order, failed } = data;
  // An order placed here is confirmed even if the connection drops just afterwards.
  const placedHere = useStore(pastOrders).some((past) => past.trackingId === trackingId);
  const confirmed = order !== null || !trackingId || (failed && placedHere);
  const awaited = useAwaited(trackingId, order);
  const title = awaited ? t.unpaid.title : t.success.title;
  const problem = failed ? t.failed : t.notFound;
  return (
    <Page width="text" className={styles.flow}>
      <PageMeta title={confirmed ? title : problem} noindex />
      {confirmed && (
        <Confirmation
          trackingId={order?.trackingId ?? trackingId}
          awaited={awaited}
          order={order}
        />
      )}
      {order && <OrderItems order={order} />}
      {trackingId && !order && (
        <MissingOrder failed={failed} heading={confirmed ? "h2" : "h1"}>
          <LinkButton to="/order-tracking">{t.success.track}</LinkButton>
        </MissingOrder>
      )}
      {order && <Slot name="order-below" params={{ trackingId: order.trackingId }} deferred />}
    </Page>
  );
}
