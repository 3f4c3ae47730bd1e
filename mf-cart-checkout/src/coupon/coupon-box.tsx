import { Tag } from "lucide-react";
import { ORDER_LIMITS } from "poshak/shared/contracts/order-limits";
import { Button } from "poshak/shared/ui/button";
import { TextField } from "poshak/shared/ui/field";
import { type ReactElement, type SubmitEvent, useState } from "react";
import { useMessages } from "../messages/use-messages";
import styles from "./coupon-box.module.css";

export function CouponBox(): ReactElement {
  const t = useMessages().coupon;
  const [open, setOpen] = useState(false);
  const [error, setError] = useState<string>();

  function apply(event: SubmitEvent): void {
    event.preventDefault();
    setError(t.unknown);
  }

  return (
    <div className={styles.box}>
      <p className={styles.question}>
        <Tag size={16} />
        <span>{t.question}</span>
        <Button
          variant="quiet"
          size="small"
          aria-expanded={open}
          onClick={() => setOpen(!open)}
          data-early
        >
          {t.reveal}
        </Button>
      </p>
      {open && (
        <form method="post" onSubmit={apply} className={styles.form}>
          <TextField
            name="coupon"
            label={t.code}
            placeholder={t.code}
            hideLabel
            autoFocus
            autoComplete="off"
            autoCapitalize="characters"
            maxLength={ORDER_LIMITS.couponCode}
            error={error}
          />
          <Button type="submit" variant="secondary">
            {t.apply}
          </Button>
        </form>
      )}
    </div>
  );
}
