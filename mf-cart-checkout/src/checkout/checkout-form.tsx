import clsx from "clsx";
import type { City } from "poshak/shared/api/cities";
import type { SendMoneyOffer } from "poshak/shared/contracts/send-money";
import { useHydrated } from "poshak/shared/hooks/use-hydrated";
import { Spinner } from "poshak/shared/ui/spinner";
import { type ReactElement, type ReactNode, type SubmitEvent, useRef } from "react";
import { AttemptNotice } from "../attempt/attempt-notice";
import { CouponBox } from "../coupon/coupon-box";
import { useMessages } from "../messages/use-messages";
import { UnpaidNotice } from "../payment/unpaid-notice";
import { CheckoutCode } from "../phone-code/checkout-code";
import { SendMoney } from "../send-money/send-money";
import { LastDetailsNotice } from "../short-way/last-details-notice";
import { goToNextField } from "../short-way/next-key";
import layout from "../summary/columns.module.css";
import type { Basket } from "./basket";
import { BillingFields } from "./billing-fields";
import { OrderPanel } from "./order-panel";
import { useCheckout } from "./use-checkout";

export interface CheckoutFormProps {
  cities: City[];
  wallets: SendMoneyOffer | null;
  basket: Basket;
  /** Shown when there is nothing to buy. */
  empty: ReactNode;
}

/**
 * The fields can be filled in before the page is live. The button comes only with the totals, so
 * that no order is sent at a price the shopper has not seen.
 */
export function CheckoutForm({ cities, wallets, basket, empty }: CheckoutFormProps): ReactElement {
  const t = useMessages();
  const hydrated = useHydrated();
  const checkout = useCheckout(cities, basket, wallets);
  const form = useRef<HTMLFormElement>(null);
  const attempt = !checkout.busy && <AttemptNotice check={checkout.check} />;
  // The server knows the piece of a Buy Now, but not the cart.
  if ((hydrated || basket.piece) && checkout.lines.length === 0)
    return (
      <>
        {attempt}
        <UnpaidNotice />
        <SendMoney checkout={checkout} />
        {empty}
      </>
    );

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    void checkout.submit(event.currentTarget);
  }

  return (
    <div className={layout.stack}>
      {attempt}
      {!checkout.busy && (
        <UnpaidNotice
          orderAgain={(method) => form.current && checkout.orderAgain(form.current, method)}
        />
      )}
      <CouponBox coupon={checkout.coupon} bill={checkout.bill} />
      <form
        ref={form}
        method="post"
        noValidate
        onSubmit={submit}
        onKeyDown={basket.piece && goToNextField}
        className={layout.columns}
      >
        <section className={clsx(layout.stack, layout.beside)}>
          <h2 className={layout.heading}>{t.checkout.billing}</h2>
          <LastDetailsNotice checkout={checkout} />
          <BillingFields checkout={checkout} cities={cities} />
        </section>
        <section className={clsx(layout.stack, layout.panel)}>
          <h2 className={layout.heading}>{t.totals.heading}</h2>
          {hydrated ? (
            <OrderPanel checkout={checkout} />
          ) : (
            <Spinner label={t.loading} className={layout.waiting} />
          )}
        </section>
      </form>
      <CheckoutCode checkout={checkout} form={form} />
    </div>
  );
}
