import clsx from "clsx";
import { subTotal } from "poshak/shared/cart/totals";
import { earnsFreeDelivery } from "poshak/shared/contracts/promises";
import { useCart } from "poshak/shared/runtime/cart";
import { Button, LinkButton } from "poshak/shared/ui/button";
import { type ReactElement, useRef } from "react";
import { toast } from "react-hot-toast";
import { AttemptNotice } from "../attempt/attempt-notice";
import { CheckFailure } from "../lines/check-failure";
import { useCartCheck } from "../lines/use-cart-check";
import { useMessages } from "../messages/use-messages";
import layout from "../summary/columns.module.css";
import { FreeDeliveryMeter } from "../summary/free-delivery-meter";
import { Totals } from "../summary/totals";
import styles from "./cart-contents.module.css";
import { CartTable } from "./cart-table";
import { ContinueShopping } from "./continue-shopping";
import { EmptyCart } from "./empty-cart";

export function CartContents(): ReactElement {
  const t = useMessages();
  const lines = useCart();
  const check = useCartCheck();
  const contents = useRef<HTMLDivElement>(null);
  const sum = subTotal(lines);
  const { freeFrom } = check;
  const isFree = earnsFreeDelivery(sum, freeFrom);
  const keepFocus = (): void => contents.current?.focus({ preventScroll: true });

  return (
    <div ref={contents} tabIndex={-1}>
      <AttemptNotice check={check} />
      {lines.length === 0 ? (
        <EmptyCart>
          <Button variant="secondary" onClick={() => toast.error(t.cart.selectProduct)}>
            {t.cart.checkout}
          </Button>
        </EmptyCart>
      ) : (
        <div className={clsx(layout.columns, styles.columns)}>
          <div className={layout.stack}>
            <CheckFailure check={check} />
            <CartTable lines={lines} oldPrices={check.oldPrices} onLineGone={keepFocus} />
          </div>
          <section className={clsx(layout.stack, layout.panel, styles.summary)}>
            <h2 className={layout.heading}>{t.totals.heading}</h2>
            {freeFrom !== null && <FreeDeliveryMeter subTotal={sum} freeFrom={freeFrom} />}
            <Totals subTotal={sum} isFree={isFree} total={sum} />
            {!isFree && <p className={layout.small}>{t.cart.deliveryLater}</p>}
            <div className={layout.actions}>
              <LinkButton to="/checkout" block>
                {t.cart.checkout}
              </LinkButton>
              <ContinueShopping variant="quiet" />
            </div>
          </section>
        </div>
      )}
    </div>
  );
}
