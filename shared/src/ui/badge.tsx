import clsx from "clsx";
import type { ComponentProps, ReactElement } from "react";
import styles from "./badge.module.css";

export type BadgeTone = "neutral" | "light" | "ink" | "accent" | "success" | "warning" | "danger";

interface BadgeProps extends ComponentProps<"span"> {
  /** `light`, `ink` and `accent` are solid, for use over a picture. */
  tone?: BadgeTone;
}

export function Badge({ tone = "neutral", className, ...rest }: BadgeProps): ReactElement {
  return <span className={clsx(styles.badge, styles[tone], className)} {...rest} />;
}
