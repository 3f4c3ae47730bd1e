import clsx from "clsx";
import type { ReactElement, ReactNode } from "react";
import styles from "./empty-state.module.css";

export interface EmptyStateProps {
  /** A lucide icon, which is sized here. */
  icon?: ReactNode;
  title: string;
  /** `h1` when the state is the whole page. */
  heading?: "h1" | "h2" | "h3";
  text?: string;
  role?: "alert" | "status";
  className?: string;
  /** The way onward: a button or two. */
  children?: ReactNode;
}

export function EmptyState(props: EmptyStateProps): ReactElement {
  const { icon, title, heading: Heading = "h2", text, role, className, children } = props;
  return (
    <div role={role} className={clsx(styles.state, className)}>
      {icon && <span className={styles.icon}>{icon}</span>}
      <Heading className={styles.title}>{title}</Heading>
      {text && <p className={styles.text}>{text}</p>}
      {children && <div className={styles.actions}>{children}</div>}
    </div>
  );
}
