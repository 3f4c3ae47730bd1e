import clsx from "clsx";
import { usePage } from "poshak/shared/runtime/page-context";
import type { ReactElement } from "react";
import { formatNumber } from "../text/number";
import styles from "./rating.module.css";

const STARS = 5;

interface RatingProps {
  /** From 0 to 5; a fraction fills part of a star. */
  value: number;
  /** The number of reviews, shown as `( 1,230 )`. */
  count?: number;
  /** The stars in words: "Rated 4.5 out of 5". */
  label: string;
  className?: string;
}

export function Rating({ value, count, label, className }: RatingProps): ReactElement {
  const { locale } = usePage();
  const filled = `${Math.round((value / STARS) * 100)}%`;
  return (
    <span className={clsx(styles.rating, className)}>
      <span role="img" aria-label={label} className={styles.stars}>
        <span className={styles.filled} style={{ width: filled }} />
      </span>
      {count !== undefined && <span>{`( ${formatNumber(count, locale)} )`}</span>}
    </span>
  );
}
