import { pastOrders } from "poshak/shared/cart/past-orders";
import type { ViewProps } from "poshak/shared/page/loader";
import { useStore } from "poshak/shared/runtime/stored";
import { LinkButton } from "poshak/shared/ui/button";
import { Page } from "poshak/shared/ui/page";
import { PageMeta } from "poshak/shared/ui/page-meta";
import type { ReactElement } from "react";
import { useMessages } from "../../messages/use-messages";
import { MissingOrder } from "../../order/missing-order";
import { OrderItems } from "../../order/order-items";
import styles from "../../order/section.module.css";
import { Confirmation } from "../../success/confirmation";
import type { loader } from "./loader";

export default function SuccessPage({ data }: ViewProps<typeof loader>): ReactElement {
  const t = useMessages();
  const { trackingId, order, failed } = data;
  // An order placed here is confirmed even if the connection drops just afterwards.
  const placedHere = useStore(pastOrders).some((past) => past.trackingId === trackingId);
  const confirmed = order !== null || !trackingId || (failed && placedHere);
  const problem = failed ? t.failed : t.notFound;
  return (
    <Page width="text" className={styles.flow}>
      <PageMeta title={confirmed ? t.success.title : problem} noindex />
      {confirmed && <Confirmation trackingId={order?.trackingId ?? trackingId} />}
      {order && <OrderItems order={order} />}
      {trackingId && !order && (
        <MissingOrder failed={failed} heading={confirmed ? "h2" : "h1"}>
          <LinkButton to="/order-tracking">{t.success.track}</LinkButton>
        </MissingOrder>
      )}
    </Page>
  );
}
