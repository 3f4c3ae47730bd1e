import { PackageX, Undo2 } from "lucide-react";
import type { TrackedOrder } from "poshak/shared/api/orders";
import { usePage } from "poshak/shared/runtime/page-context";
import { formatDate } from "poshak/shared/text/date";
import { formatMoneyExact } from "poshak/shared/text/money";
import type { ReactElement } from "react";
import { useMessages } from "../messages/use-messages";
import { OrderItems } from "../order/order-items";
import { PaymentOffers } from "../order/payment-offers";
import section from "../order/section.module.css";
import { useAwaited } from "../order/use-awaited";
import { OrderRequests } from "../requests/order-requests";
import { SentMoneyNotice } from "../sent-money/sent-money-notice";
import { Exchanges } from "./exchanges";
import { type Fact, Facts } from "./facts";
import styles from "./order-report.module.css";
import { Progress } from "./progress";
import { type Stop, stopOf } from "./stop-of";
import { Way } from "./way";

export function OrderReport({ order }: { order: TrackedOrder }): ReactElement {
  const messages = useMessages();
  const { tracking: t, items, status, unpaid, exchanges, sentMoney, ended } = messages;
  const stop = stopOf(order, messages);
  const lastStop = stopOf(
    order.replacements?.filter(({ courier }) => courier).pop() ?? order,
    messages,
  );
  const { locale, shop } = usePage();
  const awaited = useAwaited(order.trackingId, order);
  const delivery = order.expectedOn && formatDate(order.expectedOn, locale);
  const headline: Fact[] = [[t.trackingNumber, order.trackingId]];
  // A parcel that was booked by API has news of its way, but no date.
  const showsDate = !stop && (delivery || !order.steps?.length);
  if (showsDate) headline.push([t.expected, delivery]);
  if (order.consignment) headline.push([exchanges.consignment, order.consignment]);
  const isUnchecked = order.sentMoney?.state === "open";
  const payment = isUnchecked
    ? sentMoney.status
    : order.paymentStatus && status(order.paymentStatus);
  const details: Fact[] = [
    [t.orderNumber, order.number],
    [t.orderStatus, stop?.title ?? status(order.status)],
    [t.shipmentStatus, lastStop?.title ?? (order.shipmentStatus && status(order.shipmentStatus))],
    [t.courier, order.courier],
    ...(showsDate ? [[t.estimated, delivery] satisfies Fact] : []),
    [t.paymentStatus, awaited ? unpaid.status : payment],
  ];
  if (order.due && !isUnchecked) {
    const due = formatMoneyExact(order.due, locale);
    details.push([items.due, order.deliveryToBeAdded ? `${due} ${items.plusDelivery}` : due]);
  }
  if (order.refundDue) details.push([exchanges.refund, formatMoneyExact(order.refundDue, locale)]);
  const hasEnded = order.status === "Cancelled" || order.status === "Returned";
  const ending = stop ?? (hasEnded ? ended[order.status as "Cancelled" | "Returned"] : undefined);

  return (
    <>
      {awaited && <PaymentOffers {...awaited} />}
      <SentMoneyNotice order={order} />
      <div className={styles.panel}>
        <Facts facts={headline} className={styles.headline} />
        {ending ? <Ending order={order} {...ending} /> : <Progress status={order.status} />}
        <Way {...order} />
      </div>
      {shop.features.extras && order.requests && !stop && (
        <OrderRequests
          key={order.trackingId}
          order={order}
          offersCancel={Boolean(awaited?.orderId)}
        />
      )}
      <Exchanges order={order} />
      <div className={styles.columns}>
        <section className={section.section}>
          <h2 className={section.heading}>{t.details}</h2>
          <Facts facts={details} className={styles.details} />
        </section>
        <OrderItems order={order} />
      </div>
    </>
  );
}

function Ending({ order, title, text }: Stop & { order: TrackedOrder }): ReactElement {
  const t = useMessages().ended;
  const isLost = order.steps?.some(({ step }) => step === "lost");
  const refundDue = order.paymentStatus === "Refund due";
  return (
    <div className={styles.ending} tabIndex={-1} data-ending="">
      {order.status === "Cancelled" || isLost ? <PackageX size={32} /> : <Undo2 size={32} />}
      <div>
        <h2 className={section.heading}>{title}</h2>
        <p className={section.small}>{refundDue ? `${text} ${t.refundDue}` : text}</p>
      </div>
    </div>
  );
}
