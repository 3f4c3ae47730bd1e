import clsx from "clsx";
import { LockKeyhole } from "lucide-react";
import type { Hold } from "poshak/shared/api/payments";
import { unpaidOrder } from "poshak/shared/cart/unpaid-order";
import { usePage } from "poshak/shared/runtime/page-context";
import { useStore } from "poshak/shared/runtime/stored";
import { formatDateTime } from "poshak/shared/text/date";
import { LinkButton } from "poshak/shared/ui/button";
import { Notice } from "poshak/shared/ui/notice";
import { PageHeading } from "poshak/shared/ui/page";
import { Price } from "poshak/shared/ui/price";
import type { ComponentType, ReactElement } from "react";
import { useSearchParams } from "react-router-dom";
import { checkoutPathOf, isBuyNow } from "../checkout/basket";
import { draftStore, editDraft } from "../checkout/draft";
import { type Flow, offeredMethods, unavailableMessage } from "../checkout/methods";
import { useMessages } from "../messages/use-messages";
import { ActionNotice } from "../summary/action-notice";
import layout from "../summary/columns.module.css";
import { CardPayment } from "./card/card-payment";
import { CardLogos } from "./card-logos";
import { ChangedCartNotice } from "./changed-cart-notice";
import { HostedPayment } from "./hosted-payment";
import { isCorrected } from "./is-corrected";
import styles from "./open-payment.module.css";
import { ConfirmWayOut, OtherWays } from "./other-ways";
import type { FlowProps, PaymentProps } from "./payment-props";
import { Recipient } from "./recipient";

const VIEWS: Record<Flow, ComponentType<FlowProps>> = { hosted: HostedPayment, card: CardPayment };

interface OpenPaymentProps extends PaymentProps {
  /** Null on a backend with only the core calls, which has no way out of paying either. */
  hold: Hold | null;
  city: string | null;
}

export function OpenPayment({ hold, city, ...payment }: OpenPaymentProps): ReactElement {
  const t = useMessages();
  const { locale } = usePage();
  const { orderId } = payment;
  const choice = useSearchParams()[0].get("choice");
  const awaited = useStore(unpaidOrder);
  const isOwn = awaited?.orderId === orderId;
  const changeAt = isOwn ? checkoutPathOf(awaited.lines) : undefined;
  const corrected = isCorrected(useStore(draftStore), hold);
  const until = hold ? ` ${t.payment.heldUntil(formatDateTime(hold.heldUntil, locale))}` : "";

  /** A shopper who came here to switch to cash still wants that after correcting the address. */
  function keepChoice(): void {
    if (choice === "cash") editDraft({ paymentMethod: "cod" });
  }

  return (
    <>
      <PageHeading title={t.methods.heading} text={t.payment.awaits + until} />
      <div className={layout.columns}>
        <div className={clsx(layout.stack, styles.main)}>
          {changeAt && corrected && (
            <ActionNotice
              tone="warning"
              role="alert"
              text={t.payment.notApplied(hold?.details?.address ?? "")}
            >
              <LinkButton to={changeAt} variant="quiet" size="small" onClick={keepChoice}>
                {t.payment.apply}
              </LinkButton>
            </ActionNotice>
          )}
          {isOwn && hold && !isBuyNow(awaited.lines) && (
            <ChangedCartNotice ordered={awaited.lines} />
          )}
          {hold && (choice === "cash" || choice === "cancel") ? (
            <ConfirmWayOut orderId={orderId} choice={choice} />
          ) : (
            <>
              <Method {...payment} />
              {hold && <OtherWays orderId={orderId} />}
            </>
          )}
        </div>
        <section className={clsx(layout.stack, layout.panel)}>
          <div>
            <p className={layout.small}>{t.payment.amount}</p>
            <Price amount={payment.order.total} exact className={styles.amount} />
          </div>
          {hold?.details && <Recipient details={hold.details} city={city} changeAt={changeAt} />}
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
  const methods = offeredMethods(shop);
  // A backend with only the core calls may not say how an order is paid, and takes only cards.
  const assumed = shop.features.extras ? undefined : methods.find(({ flow }) => flow === "card");
  const method = methods.find(({ id }) => id === payment.order.paymentMethod) ?? assumed;
  if (!method) return <Notice tone="warning">{t.off}</Notice>;
  if (!method.on) return <Notice tone="warning">{unavailableMessage(method, shop, t)}</Notice>;
  const View = VIEWS[method.flow];
  return <View method={method} {...payment} />;
}
