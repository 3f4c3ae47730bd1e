import clsx from "clsx";
import type { ReactElement } from "react";
import styles from "./spinner.module.css";

interface SpinnerProps {
  /** Shown under the ring, and announced. */
  label: string;
  className?: string;
}

export function Spinner({ label, className }: SpinnerProps): ReactElement {
  return (
    <p role="status" className={clsx(styles.spinner, className)}>
      {label}
    </p>
  );
}
