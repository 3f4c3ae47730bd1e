import clsx from "clsx";
import { unpaidOrder } from "poshak/shared/cart/unpaid-order";
import { paymentPath } from "poshak/shared/contracts/payment-path";
import { useFetched } from "poshak/shared/hooks/use-fetched";
import { api } from "poshak/shared/runtime/api";
import { usePage } from "poshak/shared/runtime/page-context";
import { useStore } from "poshak/shared/runtime/stored";
import { formatDateTime } from "poshak/shared/text/date";
import { Button, LinkButton } from "poshak/shared/ui/button";
import { Notice } from "poshak/shared/ui/notice";
import type { ReactElement } from "react";
import { draftStore } from "../checkout/draft";
import { useMessages } from "../messages/use-messages";
import { isCorrected } from "./is-corrected";
import styles from "./unpaid-notice.module.css";

interface UnpaidNoticeProps {
  /** Given beside the checkout form: places what it shows, to be paid by this method. */
  orderAgain?(paymentMethod: string): void;
}

/** Says that this browser's order awaits payment, and offers the three ways on. */
export function UnpaidNotice({ orderAgain }: UnpaidNoticeProps): ReactElement | null {
  const { unpaid: t, payment } = useMessages();
  const { shop, locale } = usePage();
  const { extras } = shop.features;
  const orderId = useStore(unpaidOrder)?.orderId;
  const draft = useStore(draftStore);
  const { value: hold } = useFetched(extras ? orderId : undefined, async (id) =>
    (await import("poshak/shared/api/payments")).fetchHold(api, id),
  );
  if (!orderId) return null;

  const method = draft.paymentMethod === "cod" ? hold?.details?.paymentMethod : draft.paymentMethod;
  const apply = orderAgain && method && isCorrected(draft, hold) && (() => orderAgain(method));
  const sentences = [
    t.awaits,
    hold && payment.heldUntil(formatDateTime(hold.heldUntil, locale)),
    extras && orderAgain && (apply ? t.applies : t.replaces),
  ];
  return (
    <Notice tone="warning" className={clsx(styles.notice, !orderAgain && styles.alone)}>
      <p>{sentences.filter(Boolean).join(" ")}</p>
      <div className={styles.offers}>
        {apply ? (
          <Button size="small" onClick={apply}>
            {t.toPayment}
          </Button>
        ) : (
          <LinkButton to={paymentPath(orderId)} size="small">
            {t.toPayment}
          </LinkButton>
        )}
        {extras && (
          <>
            <LinkButton to={paymentPath(orderId, "cash")} variant="quiet" size="small">
              {payment.toCash}
            </LinkButton>
            <LinkButton to={paymentPath(orderId, "cancel")} variant="quiet" size="small">
              {payment.cancel}
            </LinkButton>
          </>
        )}
      </div>
    </Notice>
  );
}
