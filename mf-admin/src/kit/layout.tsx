import clsx from "clsx";
import { type ReactElement, type ReactNode, useId } from "react";
import styles from "./layout.module.css";

interface BoxProps {
  className?: string;
  children: ReactNode;
}

interface PanelProps extends BoxProps {
  title: string;
  text?: string;
  actions?: ReactNode;
}

/** A titled part of a page, which stacks its children. */
export function Panel({ title, text, actions, className, children }: PanelProps): ReactElement {
  const id = useId();
  return (
    <section aria-labelledby={id} className={clsx(styles.panel, className)}>
      <div className={styles.heading}>
        <div className={styles.words}>
          <h2 id={id}>{title}</h2>
          {text && <p className={styles.muted}>{text}</p>}
        </div>
        {actions && <Actions>{actions}</Actions>}
      </div>
      {children}
    </section>
  );
}

/** A main column with a narrow one beside it, or under it on a phone. */
export function Columns({ aside, children }: BoxProps & { aside: ReactNode }): ReactElement {
  return (
    <div className={styles.columns}>
      <Stack>{children}</Stack>
      <Stack>{aside}</Stack>
    </div>
  );
}

export function Stack({ className, children }: BoxProps): ReactElement {
  return <div className={clsx(styles.stack, className)}>{children}</div>;
}

/** A row of buttons that wraps, and is not printed. */
export function Actions({ className, children }: BoxProps): ReactElement {
  return <div className={clsx(styles.actions, className)}>{children}</div>;
}

/** A line of secondary text. */
export function Muted({ className, children }: BoxProps): ReactElement {
  return <span className={clsx(styles.muted, className)}>{children}</span>;
}
