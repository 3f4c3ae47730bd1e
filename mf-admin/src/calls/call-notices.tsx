import type { Call } from "@poshak/admin-contracts/calls";
import type { AdminOrder } from "@poshak/admin-contracts/orders";
import { formatMoneyExact } from "poshak/shared/text/money";
import { Notice } from "poshak/shared/ui/notice";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import { counted } from "../kit/counted";
import { Doubts } from "../orders/doubts";

const TRIES_BEFORE_GIVING_UP = 3;

/** What to know before speaking. `last` is the order that was answered just before. */
export function CallNotices({
  call,
  last,
}: {
  call: Call;
  last: AdminOrder | undefined;
}): ReactElement {
  const { order, tries, notes, changes, others } = call;
  const isSameCustomer = last?.phone === order.phone && last.id !== order.id;
  return (
    <>
      {changes.length > 0 && (
        <Notice tone="warning" role="alert">
          <strong>Changed during this call</strong>
          {changes.map(({ id, actor, text }) => (
            <p key={id}>{`${actor}: ${text}`}</p>
          ))}
        </Notice>
      )}
      {order.phoneRecord.isBlocked && <Notice tone="danger">This phone has been blocked.</Notice>}
      {isSameCustomer && (
        <Notice tone="warning">This is the same customer. Ask before you hang up.</Notice>
      )}
      {others.length > 0 && (
        <Notice tone="warning">
          <p>This phone has also ordered:</p>
          {others.map(({ id, number, status, total }) => (
            <p key={id}>
              <Link to={`/admin/orders/${id}`}>{`Order ${number}`}</Link>
              {` · ${formatMoneyExact(total, "en")} · ${status}`}
            </p>
          ))}
        </Notice>
      )}
      {tries > 0 && (
        <Notice tone={tries < TRIES_BEFORE_GIVING_UP ? "neutral" : "warning"}>
          {`${counted(tries, "call")} went unanswered.`}
          {tries >= TRIES_BEFORE_GIVING_UP && " Cancelling would free its stock."}
        </Notice>
      )}
      <Doubts orders={[order]} />
      {(order.note || notes.length > 0) && (
        <Notice>
          {order.note && <p>{`Customer's note: ${order.note}`}</p>}
          {[...new Set(notes)].map((note) => (
            <p key={note}>{`Staff's note: ${note}`}</p>
          ))}
        </Notice>
      )}
    </>
  );
}
