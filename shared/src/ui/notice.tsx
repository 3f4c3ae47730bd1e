import clsx from "clsx";
import type { ComponentProps, ReactElement } from "react";
import styles from "./notice.module.css";

interface NoticeProps extends ComponentProps<"div"> {
  tone?: "neutral" | "success" | "warning" | "danger";
}

/** A message within a page. Give it a `role` when it appears in answer to an action. */
export function Notice({ tone = "neutral", className, ...rest }: NoticeProps): ReactElement {
  return <div className={clsx(styles.notice, styles[tone], className)} {...rest} />;
}
