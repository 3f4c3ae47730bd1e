import { Picture } from "poshak/shared/ui/picture";
import type { ReactElement, ReactNode } from "react";
import { Muted } from "../kit/layout";
import styles from "./item-row.module.css";

interface ItemRowProps {
  item: { name: string; picture: string | null };
  detail: string;
  /** Beside the name: an amount. */
  end?: string;
  children?: ReactNode;
}

export function ItemList({
  label,
  children,
}: {
  label: string;
  children: ReactNode;
}): ReactElement {
  return (
    <ul aria-label={label} className={styles.list}>
      {children}
    </ul>
  );
}

export function ItemRow({ item, detail, end, children }: ItemRowProps): ReactElement {
  return (
    <li className={styles.row}>
      <Picture src={item.picture} alt="" sizes="56px" />
      <div className={styles.body}>
        <div className={styles.heading}>
          <span>{item.name}</span>
          {end && <span className={styles.end}>{end}</span>}
        </div>
        <Muted>{detail}</Muted>
        {children && <div className={styles.more}>{children}</div>}
      </div>
    </li>
  );
}
