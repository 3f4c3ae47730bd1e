import type { ComponentProps, ReactElement } from "react";
import styles from "./visually-hidden.module.css";

/** Read by screen readers, and not shown. */
export function VisuallyHidden(props: ComponentProps<"span">): ReactElement {
  return <span className={styles.hidden} {...props} />;
}
