import clsx from "clsx";
import { LockKeyhole } from "lucide-react";
import { usePage } from "poshak/shared/runtime/page-context";
import { formatDateTime } from "poshak/shared/text/date";
import { Notice } from "poshak/shared/ui/notice";
import { PageHeading } from "poshak/shared/ui/page";
import { Price } from "poshak/shared/ui/price";
import type { ReactElement } from "react";
import { unavailableMessage } from "../checkout/form-rules";
import { useMessages } from "../messages/use-messages";
import layout from "../summary/columns.module.css";
import type { PaymentProps } from "./card-form";
import { CardLogos } from "./card-logos";
import { CardPayment } from "./card-payment";
import { HostedPayment } from "./hosted-payment";
import styles from "./open-payment.module.css";
import { OtherWays } from "./other-ways";

export function OpenPayment({
  heldUntil,
  ...payment
}: PaymentProps & { heldUntil: number | null }): ReactElement {
  const t = useMessages();
  const { shop, locale } = usePage();
  return (
    <>
      <PageHeading title={t.methods.heading} />
      <div className={layout.columns}>
        <div className={clsx(layout.stack, styles.main)}>
          <Method {...payment} />
          {shop.features.extras && <OtherWays orderId={payment.orderId} />}
        </div>
        <section className={clsx(layout.stack, layout.panel)}>
          <div>
            <p className={layout.small}>{t.payment.amount}</p>
            <Price amount={payment.order.total} exact className={styles.amount} />
            {heldUntil !== null && (
              <p className={layout.small}>
                {t.payment.heldUntil(formatDateTime(heldUntil, locale))}
              </p>
            )}
          </div>
          <div className={styles.secure}>
            <h2 className={styles.secureHeading}>
              <LockKeyhole size={18} />
              <span>{t.payment.secureHeading}</span>
            </h2>
            <p className={layout.small}>{t.payment.secure}</p>
          </div>
          <CardLogos label={t.payment.cards} />
        </section>
      </div>
    </>
  );
}

function Method(payment: PaymentProps): ReactElement {
  const t = useMessages().methods;
  const { shop } = usePage();
  const { stripeKey, sslcommerz } = shop.features;
  const method = payment.order.paymentMethod === "sslcommerz" ? "sslcommerz" : "stripe";
  if (method === "sslcommerz" && sslcommerz) return <HostedPayment {...payment} />;
  if (method === "stripe" && stripeKey) return <CardPayment stripeKey={stripeKey} {...payment} />;
  return <Notice tone="warning">{unavailableMessage(method, shop, t)}</Notice>;
}
