import { type AdminRequest, REASON_NAMES } from "@poshak/admin-contracts/order-requests";
import type { RequestState } from "poshak/shared/contracts/order-requests";
import { formatDateTime } from "poshak/shared/text/date";
import { Badge } from "poshak/shared/ui/badge";
import { Button } from "poshak/shared/ui/button";
import { Notice } from "poshak/shared/ui/notice";
import { type ReactElement, type ReactNode, useState } from "react";
import { Actions, Muted, Panel } from "../kit/layout";
import { useAction } from "../kit/use-action";
import { useReload } from "../kit/use-reload";
import { CustomerLine } from "../orders/customer-line";
import { taka } from "../orders/wording";
import { answerRequest } from "./calls";
import { DeclineDialog } from "./decline-dialog";
import styles from "./request-card.module.css";
import { shortage } from "./wording";

const STATES: Record<RequestState, ReactElement> = {
  open: <Badge tone="warning">Waiting</Badge>,
  accepted: <Badge tone="success">Accepted</Badge>,
  declined: <Badge tone="danger">Declined</Badge>,
  withdrawn: <Badge>Withdrawn</Badge>,
  closed: <Badge>Done</Badge>,
};

interface RequestCardProps {
  request: AdminRequest;
  title: string;
  showsCustomer?: boolean;
  /** The first of its buttons. */
  children?: ReactNode;
}

export function RequestCard(props: RequestCardProps): ReactElement {
  const { request, title, showsCustomer, children } = props;
  const { id, kind, state, note, answer, closedBy, order } = request;
  const { run, busy } = useAction();
  const reload = useReload();
  const [isDeclining, setDeclining] = useState(false);
  const close = (): Promise<void> => answerRequest({ id, step: "close" }, reload);
  const isOpen = state === "open";
  return (
    <Panel
      title={title}
      text={formatDateTime(request.askedAt, "en")}
      actions={STATES[state]}
      className={styles.card}
    >
      {showsCustomer && <CustomerLine name={order.name} phone={order.phone} />}
      {kind === "exchange" && <Wishes request={request} />}
      {note && <p className={styles.words}>{note}</p>}
      {kind === "cancellation" && isOpen && <ToDo request={request} />}
      {closedBy && state !== "withdrawn" && (
        <Muted>{answer ? `Declined by ${closedBy}: ${answer}` : `Dealt with by ${closedBy}`}</Muted>
      )}
      {(isOpen || children) && (
        <Actions>
          {children}
          {isOpen && kind === "exchange" && (
            <Button variant="secondary" size="small" onClick={() => setDeclining(true)}>
              Decline
            </Button>
          )}
          {isOpen && kind === "cancellation" && (
            <Button
              variant="secondary"
              size="small"
              busy={busy}
              onClick={() => run(close, "Marked done")}
            >
              Mark done
            </Button>
          )}
        </Actions>
      )}
      {isDeclining && <DeclineDialog request={request} onClose={() => setDeclining(false)} />}
    </Panel>
  );
}

function Wishes({ request }: { request: AdminRequest }): ReactElement {
  return (
    <>
      <ul className={styles.pieces}>
        {request.pieces.map((pieces) => {
          const { lineId, quantity, name, colour, size, wanted } = pieces;
          const lack = request.state === "open" && shortage(request, pieces);
          return (
            <li key={`${lineId} ${wanted.sizeId}`}>
              <span>
                {`${quantity} × ${name} (${colour}, ${size}) for `}
                <strong>{`${wanted.colour}, ${wanted.size}`}</strong>
              </span>
              {lack && <Badge tone="danger">{lack}</Badge>}
            </li>
          );
        })}
      </ul>
      {request.reason && <Muted>{`Reason: ${REASON_NAMES[request.reason]}`}</Muted>}
    </>
  );
}

function ToDo({ request: { wasConfirmed, order } }: { request: AdminRequest }): ReactElement {
  const tasks = [
    wasConfirmed && "It was confirmed, so it may be packed. Do not hand it to the courier.",
    order.refundDue > 0 && `Refund ${taka(order.refundDue)}.`,
    order.unchecked > 0 &&
      `They say that they sent ${taka(order.unchecked)}. Check that, and refund what came.`,
  ].filter(Boolean);
  if (tasks.length === 0) return <p>It was not confirmed yet, and its pieces are back in stock.</p>;
  return <Notice tone="warning">{tasks.join(" ")}</Notice>;
}
