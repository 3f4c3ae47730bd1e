import clsx from "clsx";
import { usePage } from "poshak/shared/runtime/page-context";
import type { ReactElement } from "react";
import type { Poisha } from "../contracts/money";
import { formatMoney, formatMoneyExact } from "../text/money";
import styles from "./price.module.css";
import { VisuallyHidden } from "./visually-hidden";

interface PriceProps {
  amount: Poisha;
  /** The earlier price, struck through when it is higher. */
  was?: Poisha | null;
  /** Read out before the earlier price: "Was". */
  wasLabel?: string;
  /** Always two decimals, as for totals. */
  exact?: boolean;
  className?: string;
}

export function Price({ amount, was, wasLabel, exact, className }: PriceProps): ReactElement {
  const { locale } = usePage();
  const format = exact ? formatMoneyExact : formatMoney;
  const reduced = typeof was === "number" && was > amount;
  return (
    <span className={clsx(styles.price, className)}>
      <span className={reduced ? styles.reduced : undefined}>{format(amount, locale)}</span>
      {reduced && wasLabel && <VisuallyHidden>{wasLabel}</VisuallyHidden>}
      {reduced && <s className={styles.was}>{format(was, locale)}</s>}
    </span>
  );
}
