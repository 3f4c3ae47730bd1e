import type { Poisha } from "poshak/shared/contracts/money";
import { earnsFreeDelivery } from "poshak/shared/contracts/promises";
import { usePage } from "poshak/shared/runtime/page-context";
import { formatMoney } from "poshak/shared/text/money";
import type { ReactElement } from "react";
import { useMessages } from "../messages/use-messages";
import styles from "./free-delivery-meter.module.css";

interface MeterProps {
  subTotal: Poisha;
  freeFrom: Poisha;
}

/** How far off free delivery is. The bar only repeats the words. */
export function FreeDeliveryMeter({ subTotal, freeFrom }: MeterProps): ReactElement {
  const t = useMessages().freeDelivery;
  const { locale } = usePage();
  const isEarned = earnsFreeDelivery(subTotal, freeFrom);
  return (
    <div className={styles.meter} data-earned={isEarned || undefined}>
      <p aria-live="polite">
        {isEarned ? t.earned : t.short(formatMoney(freeFrom - subTotal, locale))}
      </p>
      <progress aria-hidden value={subTotal} max={freeFrom} />
    </div>
  );
}
