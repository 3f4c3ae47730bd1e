import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import styles from "./calls.module.css";
import type { CallQueue } from "./use-call-queue";

/** In place of a toast, which would cover the next card. It also leads back to a slip of the thumb. */
export function LastAnswer({ last }: Pick<CallQueue, "last">): ReactElement | null {
  if (!last) return null;
  return (
    <p role="status" className={styles.last}>
      <Link to={`/admin/orders/${last.order.id}`}>{`Order ${last.order.number}`}</Link>
      {` ${last.text}.`}
    </p>
  );
}
