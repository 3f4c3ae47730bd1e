import type { OrderReport } from "poshak/shared/contracts/admin-orders";
import { Notice } from "poshak/shared/ui/notice";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import styles from "./queue.module.css";

export function RefusedOrders(props: { title: string; report: OrderReport }): ReactElement | null {
  if (props.report.refused.length === 0) return null;
  return (
    <Notice tone="warning" role="status">
      <strong>{props.title}</strong>
      <ul className={styles.refused}>
        {props.report.refused.map(({ id, number, reason }) => (
          <li key={id}>
            <Link to={`/admin/orders/${id}`}>{`Order ${number}`}</Link>
            <span>{`: ${reason}`}</span>
          </li>
        ))}
      </ul>
    </Notice>
  );
}
