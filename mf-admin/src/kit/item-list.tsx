import type { ReactElement, ReactNode } from "react";
import styles from "./item-list.module.css";

/** A short list whose lines have buttons, where a table would be too much. */
export function ItemList({ children }: { children: ReactNode }): ReactElement {
  return <ul className={styles.list}>{children}</ul>;
}

export function Item(props: { buttons?: ReactNode; children: ReactNode }): ReactElement {
  return (
    <li className={styles.item}>
      <div className={styles.words}>{props.children}</div>
      <div className={styles.buttons}>{props.buttons}</div>
    </li>
  );
}
