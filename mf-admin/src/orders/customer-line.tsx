import { isErased } from "@poshak/admin-contracts/erased-order";
import type { ReactElement } from "react";
import styles from "./customer-line.module.css";

/** Who a card in a queue is about, with a phone that can be tapped to call. */
export function CustomerLine({ name, phone }: { name: string; phone: string }): ReactElement {
  return (
    <p className={styles.line}>
      <span>{name}</span>
      {phone && !isErased({ phone }) && <a href={`tel:${encodeURIComponent(phone)}`}>{phone}</a>}
    </p>
  );
}
