import type { Dashboard } from "@poshak/admin-contracts/dashboard";
import type { Queue } from "@poshak/admin-contracts/orders";
import { Notice } from "poshak/shared/ui/notice";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import { counted } from "../kit/counted";
import styles from "./dashboard.module.css";

const queuePath = (status: Queue): string => `/admin/orders?${new URLSearchParams({ status })}`;

export function WaitingOrders({ waiting }: Pick<Dashboard, "waiting">): ReactElement {
  const tiles: [Queue, string, number][] = [
    ["Pending", "To confirm", waiting.toConfirm],
    ["Processing", "To ship", waiting.toShip],
    ["Shipped", "On the way", waiting.onTheWay],
  ];
  return (
    <>
      {waiting.onHold > 0 && (
        <Notice tone="danger">
          <Link to={queuePath("On hold")}>{`${counted(waiting.onHold, "order")} on hold`}</Link>
        </Notice>
      )}
      {waiting.toCheck > 0 && (
        <Notice tone="warning">
          <Link to="/admin/send-money">{`${counted(waiting.toCheck, "payment")} to check`}</Link>
        </Notice>
      )}
      {waiting.toRefund > 0 && (
        <Notice tone="warning">
          <Link
            to={queuePath("Refund due")}
          >{`${counted(waiting.toRefund, "refund")} to make`}</Link>
        </Notice>
      )}
      <nav aria-label="Orders waiting" className={styles.tiles}>
        {tiles.map(([queue, label, count]) => (
          <Link key={queue} to={queuePath(queue)}>
            <span className={styles.figure}>{count}</span>
            <span>{label}</span>
          </Link>
        ))}
      </nav>
    </>
  );
}
