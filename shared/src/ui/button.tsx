import clsx from "clsx";
import type { ComponentProps, ReactElement } from "react";
import { Link, type LinkProps } from "react-router-dom";
import styles from "./button.module.css";

export interface ButtonLook {
  /** `light` is for dark grounds and pictures; `quiet` reads as a link. */
  variant?: "primary" | "secondary" | "quiet" | "light" | "danger";
  size?: "normal" | "small";
  /** Fills the width. */
  block?: boolean;
}

/** The look of a button, for an element that cannot be one, such as a link to another site. */
export function buttonClass({ variant = "primary", size, block }: ButtonLook = {}): string {
  return clsx(
    styles.button,
    styles[variant],
    size === "small" && styles.small,
    block && styles.block,
  );
}

interface ButtonProps extends ComponentProps<"button">, ButtonLook {
  /** Disables the button and shows a spinner beside its label. */
  busy?: boolean;
}

export function Button(props: ButtonProps): ReactElement {
  const { variant, size, block, busy, disabled, className, ...rest } = props;
  return (
    <button
      type="button"
      className={clsx(buttonClass({ variant, size, block }), className)}
      disabled={disabled || busy}
      aria-busy={busy || undefined}
      {...rest}
    />
  );
}

export function LinkButton(props: LinkProps & ButtonLook): ReactElement {
  const { variant, size, block, className, ...rest } = props;
  return <Link className={clsx(buttonClass({ variant, size, block }), className)} {...rest} />;
}
