import clsx from "clsx";
import { subTotal } from "poshak/shared/cart/totals";
import { useCart } from "poshak/shared/runtime/cart";
import { Button, LinkButton } from "poshak/shared/ui/button";
import { type ReactElement, useRef } from "react";
import { toast } from "react-hot-toast";
import { CheckFailure } from "../lines/check-failure";
import { useCartCheck } from "../lines/use-cart-check";
import { useMessages } from "../messages/use-messages";
import layout from "../summary/columns.module.css";
import { Totals } from "../summary/totals";
import styles from "./cart-contents.module.css";
import { CartTable } from "./cart-table";
import { EmptyCart } from "./empty-cart";

export function CartContents(): ReactElement {
  const t = useMessages();
  const lines = useCart();
  const check = useCartCheck();
  const contents = useRef<HTMLDivElement>(null);
  const sum = subTotal(lines);
  const keepFocus = (): void => contents.current?.focus({ preventScroll: true });

  return (
    <div ref={contents} tabIndex={-1}>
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
            <Totals subTotal={sum} total={sum} />
            <p className={layout.small}>{t.cart.deliveryLater}</p>
            <div className={layout.actions}>
              <LinkButton to="/checkout" block>
                {t.cart.checkout}
              </LinkButton>
              <LinkButton to="/men" variant="quiet">
                {t.continueShopping}
              </LinkButton>
            </div>
          </section>
        </div>
      )}
    </div>
  );
}
