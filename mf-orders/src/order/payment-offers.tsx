import { paymentPath } from "poshak/shared/contracts/payment-path";
import { useHydrated } from "poshak/shared/hooks/use-hydrated";
import { usePage } from "poshak/shared/runtime/page-context";
import { formatDateTime } from "poshak/shared/text/date";
import { LinkButton } from "poshak/shared/ui/button";
import { Notice } from "poshak/shared/ui/notice";
import type { ReactElement } from "react";
import { useMessages } from "../messages/use-messages";
import styles from "./payment-offers.module.css";
import type { Awaited } from "./use-awaited";

/** Until when an unpaid order is held, and the three ways on, or else where to find them. */
export function PaymentOffers({ heldUntil, orderId }: Awaited): ReactElement {
  const t = useMessages().unpaid;
  const { shop, locale } = usePage();
  const hydrated = useHydrated();
  const until = heldUntil ? ` ${t.heldUntil(formatDateTime(heldUntil, locale))}` : "";
  return (
    <Notice tone="warning" className={styles.notice}>
      <p>{t.awaits + until}</p>
      {hydrated && !orderId && <p>{t.elsewhere}</p>}
      {orderId && (
        <div className={styles.offers}>
          <LinkButton to={paymentPath(orderId)} size="small">
            {t.pay}
          </LinkButton>
          {shop.features.extras && (
            <>
              <LinkButton to={paymentPath(orderId, "cash")} variant="quiet" size="small">
                {t.cash}
              </LinkButton>
              <LinkButton to={paymentPath(orderId, "cancel")} variant="quiet" size="small">
                {t.cancel}
              </LinkButton>
            </>
          )}
        </div>
      )}
    </Notice>
  );
}
