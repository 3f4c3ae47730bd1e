import { Spinner } from "poshak/shared/ui/spinner";
import type { ReactElement, ReactNode } from "react";
import { useMessages } from "../messages/use-messages";
import styles from "./listing.module.css";

/** Fades its content and shows a spinner for as long as the shell marks the page as busy. */
export function Results({ children }: { children: ReactNode }): ReactElement {
  return (
    <div className={styles.results}>
      <div className={styles.loading}>
        <Spinner label={useMessages().loading} className={styles.spinner} />
      </div>
      <div className={styles.content}>{children}</div>
    </div>
  );
}
