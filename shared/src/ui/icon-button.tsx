import clsx from "clsx";
import type { ComponentProps, ReactElement } from "react";
import styles from "./icon-button.module.css";

interface IconButtonProps extends ComponentProps<"button"> {
  label: string;
  /** `raised` is a light disc, for use over a picture. */
  variant?: "plain" | "outlined" | "raised";
}

/** A 44 px button whose only child is an icon. */
export function IconButton(props: IconButtonProps): ReactElement {
  const { label, variant = "plain", className, ...rest } = props;
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      className={clsx(styles.button, styles[variant], className)}
      {...rest}
    />
  );
}
