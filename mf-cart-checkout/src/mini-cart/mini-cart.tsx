import { Handbag, X } from "lucide-react";
import { lineKey } from "poshak/shared/cart/line";
import { itemCount, subTotal } from "poshak/shared/cart/totals";
import { unpaidOrder } from "poshak/shared/cart/unpaid-order";
import { paymentPath } from "poshak/shared/contracts/payment-path";
import { earnsFreeDelivery } from "poshak/shared/contracts/promises";
import { useCart } from "poshak/shared/runtime/cart";
import { usePage } from "poshak/shared/runtime/page-context";
import { useStore } from "poshak/shared/runtime/stored";
import { formatNumber } from "poshak/shared/text/number";
import { LinkButton } from "poshak/shared/ui/button";
import { EmptyState } from "poshak/shared/ui/empty-state";
import { IconButton } from "poshak/shared/ui/icon-button";
import { Price } from "poshak/shared/ui/price";
import { type ReactElement, useRef } from "react";
import { useLocation } from "react-router-dom";
import { AttemptNotice } from "../attempt/attempt-notice";
import { ContinueShopping } from "../cart/continue-shopping";
import { CheckFailure } from "../lines/check-failure";
import { rowKey } from "../lines/row-key";
import { useCartCheck } from "../lines/use-cart-check";
import { useMessages } from "../messages/use-messages";
import { followsOrders } from "../payment/follows-orders";
import { ActionNotice } from "../summary/action-notice";
import { FreeDeliveryMeter } from "../summary/free-delivery-meter";
import styles from "./mini-cart.module.css";
import { MiniLine } from "./mini-line";

/** The cart in brief, with the newest line first. Opening it checks the cart, as its page does. */
export function MiniCart({ onClose }: { onClose(): void }): ReactElement {
  const t = useMessages();
  const { locale } = usePage();
  const lines = useCart();
  const leavesOrders = followsOrders(useLocation().pathname);
  const check = useCartCheck({ leavesOrders });
  const unpaid = useStore(unpaidOrder);
  const head = useRef<HTMLDivElement>(null);
  const count = itemCount(lines);
  const sum = subTotal(lines);
  const { freeFrom } = check;
  const delivery = earnsFreeDelivery(sum, freeFrom)
    ? t.freeDelivery.anywhere
    : t.cart.deliveryLater;

  return (
    <>
      {/* The focus starts here, and returns when a line goes. */}
      <div ref={head} tabIndex={-1} className={styles.head}>
        <h2 className={styles.title}>{t.miniCart.title}</h2>
        {count > 0 && (
          <p className={styles.small}>{t.cart.count(formatNumber(count, locale), count === 1)}</p>
        )}
        <IconButton label={t.miniCart.close} className={styles.close} onClick={onClose}>
          <X size={20} />
        </IconButton>
      </div>
      <div className={styles.body}>
        <div className={styles.notices}>
          {!leavesOrders && <AttemptNotice check={check} />}
          {!leavesOrders && unpaid && (
            <ActionNotice tone="warning" text={t.unpaid.awaits}>
              <LinkButton to={paymentPath(unpaid.orderId)} variant="quiet" size="small">
                {t.unpaid.toPayment}
              </LinkButton>
            </ActionNotice>
          )}
          {count > 0 && <CheckFailure check={check} />}
        </div>
        {count > 0 ? (
          <ul className={styles.lines}>
            {[...lines].reverse().map((line) => (
              <MiniLine
                key={rowKey(line, lines)}
                line={line}
                oldPrice={check.oldPrices[lineKey(line)]}
                onGone={() => head.current?.focus({ preventScroll: true })}
              />
            ))}
          </ul>
        ) : (
          <EmptyState
            icon={<Handbag />}
            heading="h3"
            title={t.cart.empty}
            text={t.cart.emptyText}
            className={styles.empty}
          >
            <ContinueShopping />
          </EmptyState>
        )}
      </div>
      {count > 0 && (
        <div className={styles.foot}>
          {freeFrom !== null && (
            <div className={styles.meter}>
              <FreeDeliveryMeter subTotal={sum} freeFrom={freeFrom} />
            </div>
          )}
          <dl className={styles.sum} aria-live="polite" aria-atomic>
            <dt>{t.totals.subTotal}</dt>
            <dd>
              <Price amount={sum} exact />
            </dd>
          </dl>
          <p className={styles.small}>{check.loading ? t.miniCart.checking : delivery}</p>
          <div className={styles.ways}>
            <LinkButton to="/cart" variant="secondary" size="small">
              {t.miniCart.viewCart}
            </LinkButton>
            <LinkButton to="/checkout" size="small">
              {t.cart.checkout}
            </LinkButton>
          </div>
        </div>
      )}
    </>
  );
}
