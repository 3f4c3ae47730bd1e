import { useStore } from "poshak/shared/runtime/stored";
import { Button, LinkButton } from "poshak/shared/ui/button";
import { Checkbox } from "poshak/shared/ui/choice";
import { Notice } from "poshak/shared/ui/notice";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import { CheckFailure } from "../lines/check-failure";
import { useMessages } from "../messages/use-messages";
import layout from "../summary/columns.module.css";
import { Totals } from "../summary/totals";
import { MethodChoice } from "./method-choice";
import { unansweredKey } from "./order-key";
import { OrderLines } from "./order-lines";
import styles from "./order-panel.module.css";
import type { Checkout } from "./use-checkout";

export function OrderPanel({ checkout }: { checkout: Checkout }): ReactElement {
  const t = useMessages().checkout;
  const { busy, refusal } = checkout;
  const unanswered = useStore(unansweredKey) !== null && !busy && !refusal;
  return (
    <>
      <CheckFailure check={checkout.check} />
      <OrderLines checkout={checkout} />
      <Totals {...checkout.bill} />
      <MethodChoice checkout={checkout} />
      <Checkbox
        name="terms"
        label={t.agree}
        checked={checkout.agreed}
        onChange={({ target }) => checkout.setAgreed(target.checked)}
        error={checkout.errors.terms}
        hint={
          <span className={styles.policies}>
            <Link to="/terms-and-conditions">{t.terms}</Link>
            <Link to="/privacy-policy">{t.privacy}</Link>
            <Link to="/return-refund">{t.returns}</Link>
          </span>
        }
      />
      {refusal && (
        <Notice tone="danger" role="alert" tabIndex={-1} data-problem="">
          {refusal.message}
        </Notice>
      )}
      {unanswered && (
        <Notice tone="warning" role="alert">
          {t.unanswered}
        </Notice>
      )}
      <div className={layout.actions}>
        <Button type="submit" block busy={busy}>
          {busy ? t.placing : t.place}
        </Button>
        <LinkButton to="/cart" variant="quiet">
          {t.back}
        </LinkButton>
      </div>
    </>
  );
}
