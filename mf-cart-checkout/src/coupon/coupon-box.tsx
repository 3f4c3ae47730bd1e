import { ORDER_LIMITS } from "poshak/shared/contracts/order-limits";
import { usePage } from "poshak/shared/runtime/page-context";
import { formatMoney } from "poshak/shared/text/money";
import { Button } from "poshak/shared/ui/button";
import { TextField } from "poshak/shared/ui/field";
import { type ReactElement, type SubmitEvent, useState } from "react";
import { type Bill, isNeedless } from "../checkout/bill";
import { useMessages } from "../messages/use-messages";
import { ActionNotice } from "../summary/action-notice";
import styles from "./coupon-box.module.css";
import type { Coupon } from "./use-coupon";

export function CouponBox({ coupon, bill }: { coupon: Coupon; bill: Bill }): ReactElement {
  const t = useMessages().coupon;
  const { locale } = usePage();
  const [toggled, setToggled] = useState<boolean>();
  // A code from the draft that was not applied opens the box, to say why.
  const open = toggled ?? coupon.problem !== undefined;
  const { terms } = coupon;

  if (terms) {
    const needless = isNeedless(terms, bill.isFree);
    const short = !needless && bill.subTotal < terms.minimum;
    const verdict = needless ? t.needless : t.applied;
    const text = short
      ? t.minimum(terms.code, formatMoney(terms.minimum, locale))
      : verdict(terms.code);
    return (
      <div className={styles.applied}>
        <ActionNotice role="status" tone={short ? "warning" : "success"} text={text}>
          <Button variant="quiet" size="small" onClick={coupon.remove}>
            {t.remove}
          </Button>
        </ActionNotice>
      </div>
    );
  }
  return (
    <div className={styles.box}>
      <p className={styles.question}>
        <span>{t.question}</span>
        <Button
          variant="quiet"
          size="small"
          aria-expanded={open}
          onClick={() => setToggled(!open)}
          data-early
        >
          {t.reveal}
        </Button>
      </p>
      {open && <CodeForm coupon={coupon} />}
      {coupon.undecided && coupon.problem && (
        <Button variant="quiet" size="small" onClick={coupon.remove}>
          {t.remove}
        </Button>
      )}
    </div>
  );
}

function CodeForm({ coupon }: { coupon: Coupon }): ReactElement {
  const { coupon: t, failed } = useMessages();
  const { problem } = coupon;

  function apply(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const code = String(new FormData(event.currentTarget).get("coupon")).trim();
    if (code) void coupon.apply(code);
  }

  return (
    <form method="post" onSubmit={apply} className={styles.form}>
      <TextField
        name="coupon"
        label={t.code}
        placeholder={t.code}
        hideLabel
        defaultValue={coupon.code}
        autoComplete="off"
        autoCapitalize="characters"
        maxLength={ORDER_LIMITS.couponCode}
        error={problem && (problem === "failed" ? failed : t.refusals[problem])}
      />
      <Button type="submit" variant="secondary" busy={coupon.busy}>
        {t.apply}
      </Button>
    </form>
  );
}
