import clsx from "clsx";
import type { ReactElement, ReactNode } from "react";
import styles from "./words.module.css";

interface WordsProps {
  eyebrow: string;
  title: string;
  /** Its line breaks are kept. */
  text: string;
  className: string | undefined;
  children: ReactNode;
}

export function Words({ eyebrow, title, text, className, children }: WordsProps): ReactElement {
  return (
    <div className={clsx(styles.words, className)}>
      {eyebrow && <p className={styles.eyebrow}>{eyebrow}</p>}
      {title && <h2>{title}</h2>}
      {text && <p className={styles.text}>{text}</p>}
      {children}
    </div>
  );
}
