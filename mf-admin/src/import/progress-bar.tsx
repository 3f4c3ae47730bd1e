import type { ReactElement } from "react";
import styles from "./import.module.css";

interface ProgressBarProps {
  label: string;
  /** From 0 to 1. Without it, the bar only shows that work goes on. */
  share?: number | undefined;
}

export function ProgressBar({ label, share }: ProgressBarProps): ReactElement {
  return (
    <label className={styles.progress}>
      <span>{label}</span>
      <progress value={share} />
    </label>
  );
}
