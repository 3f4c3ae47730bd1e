import { useCart } from "poshak/shared/runtime/cart";
import { Button, LinkButton } from "poshak/shared/ui/button";
import { Notice } from "poshak/shared/ui/notice";
import type { ReactElement } from "react";
import { CheckFailure } from "../lines/check-failure";
import { useMessages } from "../messages/use-messages";
import { SendMoney } from "../send-money/send-money";
import layout from "../summary/columns.module.css";
import { FreeDeliveryMeter } from "../summary/free-delivery-meter";
import { Totals } from "../summary/totals";
import { Agreement } from "./agreement";
import { MethodChoice } from "./method-choice";
import { OrderLines } from "./order-lines";
import { RateNote } from "./rate-note";
import type { Checkout } from "./use-checkout";
import { WaysToOrder } from "./ways-to-order";

export function OrderPanel({ checkout }: { checkout: Checkout }): ReactElement {
  const { checkout: t, buyNow } = useMessages();
  const { busy, refusal, errors, bill, piece } = checkout;
  const hasCart = useCart().length > 0;
  const { freeFrom } = checkout.check;
  const isCharged = !bill.isFree && !bill.isCovered && bill.delivery !== 0;
  const problem = refusal?.message ?? errors.couponCode;
  return (
    <>
      <CheckFailure check={checkout.check} />
      <OrderLines checkout={checkout} />
      {piece && hasCart && <p className={layout.small}>{buyNow.cartStays}</p>}
      <Totals {...bill} />
      <RateNote checkout={checkout} />
      {freeFrom !== null && isCharged && (
        <FreeDeliveryMeter subTotal={bill.subTotal} freeFrom={freeFrom} />
      )}
      <MethodChoice checkout={checkout} />
      <SendMoney checkout={checkout} />
      <Agreement checkout={checkout} />
      {problem && (
        <Notice tone="danger" role="alert" tabIndex={-1} data-problem="">
          {problem}
        </Notice>
      )}
      <WaysToOrder checkout={checkout} />
      <div className={layout.actions}>
        <Button type="submit" block busy={busy} disabled={checkout.cityFinder.isPending}>
          {busy ? t.placing : t.place}
        </Button>
        <LinkButton to={piece?.path ?? "/cart"} variant="quiet">
          {piece ? buyNow.back : t.back}
        </LinkButton>
      </div>
    </>
  );
}
