import { Checkbox } from "poshak/shared/ui/choice";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import { useMessages } from "../messages/use-messages";
import layout from "../summary/columns.module.css";
import styles from "./agreement.module.css";
import type { Checkout } from "./use-checkout";

/** The shop's three policies, under a box to tick or in a sentence that needs no tap. */
export function Agreement({ checkout }: { checkout: Checkout }): ReactElement {
  const { checkout: t, buyNow } = useMessages();
  const terms = <Link to="/terms-and-conditions">{t.terms}</Link>;
  const privacy = <Link to="/privacy-policy">{t.privacy}</Link>;
  const returns = <Link to="/return-refund">{t.returns}</Link>;

  if (!checkout.needsTick) {
    const [start, afterTerms, afterPrivacy, end] = buyNow.byOrdering;
    return (
      <p className={layout.small} tabIndex={-1} data-agreement="">
        {start}
        {terms}
        {afterTerms}
        {privacy}
        {afterPrivacy}
        {returns}
        {end}
      </p>
    );
  }
  return (
    <Checkbox
      name="terms"
      label={t.agree}
      checked={checkout.agreed}
      onChange={({ target }) => checkout.setAgreed(target.checked)}
      error={checkout.errors.terms}
      data-agreement=""
      hint={
        <span className={styles.policies}>
          {terms}
          {privacy}
          {returns}
        </span>
      }
    />
  );
}
