import type { DispatchParcel } from "@poshak/admin-contracts/dispatch";
import type { ReactElement, ReactNode } from "react";
import { Link } from "react-router-dom";
import { Muted } from "../kit/layout";
import { taka } from "../orders/wording";
import styles from "./dispatch.module.css";

/** A parcel's number, recipient and amount, over a line about it. */
export function ParcelLine(props: { parcel: DispatchParcel; children: ReactNode }): ReactElement {
  const { orderId, number, name, toCollect } = props.parcel;
  return (
    <div className={styles.parcel}>
      <Link to={`/admin/orders/${orderId}`}>{`${number} · ${name}`}</Link>
      <span>{taka(toCollect)}</span>
      <Muted className={styles.under}>{props.children}</Muted>
    </div>
  );
}
