import clsx from "clsx";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import styles from "./breadcrumb.module.css";

export interface Crumb {
  label: string;
  /** Left out for the page itself. */
  to?: string;
}

interface BreadcrumbProps {
  /** The name of the landmark. */
  label: string;
  items: Crumb[];
  className?: string;
}

export function Breadcrumb({ label, items, className }: BreadcrumbProps): ReactElement {
  return (
    <nav aria-label={label} className={clsx(styles.breadcrumb, className)}>
      <ol className={styles.list}>
        {items.map((item) => (
          <li key={`${item.to} ${item.label}`}>
            {item.to ? (
              <Link to={item.to}>{item.label}</Link>
            ) : (
              <span aria-current="page">{item.label}</span>
            )}
          </li>
        ))}
      </ol>
    </nav>
  );
}
