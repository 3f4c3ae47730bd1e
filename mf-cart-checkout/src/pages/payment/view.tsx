import type { ViewProps } from "poshak/shared/page/loader";
import { Page } from "poshak/shared/ui/page";
import { PageMeta } from "poshak/shared/ui/page-meta";
import type { ReactElement } from "react";
import { useMessages } from "../../messages/use-messages";
import { ClosedPayment } from "../../payment/closed-payment";
import { OpenPayment } from "../../payment/open-payment";
import { orderStage } from "../../payment/order-stage";
import type { loader } from "./loader";

export default function PaymentPage({ data }: ViewProps<typeof loader>): ReactElement {
  const t = useMessages();
  const { orderId, order, hold, city } = data;
  const stage = orderStage(order);
  return (
    <Page>
      <PageMeta title={t.methods.heading} noindex />
      {stage !== "payable" ? (
        <ClosedPayment orderId={orderId} stage={stage} trackingId={order?.trackingId ?? ""} />
      ) : (
        order && <OpenPayment orderId={orderId} order={order} hold={hold} city={city} />
      )}
    </Page>
  );
}
