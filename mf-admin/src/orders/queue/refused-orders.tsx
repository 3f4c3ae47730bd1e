import type { OrderReport } from "@poshak/admin-contracts/orders";
import { Dialog } from "poshak/shared/ui/dialog";
import { Notice } from "poshak/shared/ui/notice";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import { counted } from "../../kit/counted";
import styles from "./queue.module.css";

export function RefusedOrders(props: {
  title: string;
  report: Pick<OrderReport, "refused">;
}): ReactElement | null {
  if (props.report.refused.length === 0) return null;
  return (
    <Notice tone="warning" role="status">
      <strong>{props.title}</strong>
      <ul className={styles.refused}>
        {props.report.refused.map(({ id, number, reason }) => (
          <li key={number}>
            <Link to={`/admin/orders/${id}`}>{`Order ${number}`}</Link>
            <span>{`: ${reason}`}</span>
          </li>
        ))}
      </ul>
    </Notice>
  );
}

/** Opens after a change to several orders, if any stayed as they were. */
export function ReportDialog(props: {
  report: OrderReport | undefined;
  onClose(): void;
}): ReactElement | null {
  const { report, onClose } = props;
  if (!report || report.refused.length === 0) return null;
  const title = `${counted(report.accepted, "order")} changed`;
  return (
    <Dialog title={title} closeLabel="Close" onClose={onClose}>
      <RefusedOrders title="These stayed as they were" report={report} />
    </Dialog>
  );
}
