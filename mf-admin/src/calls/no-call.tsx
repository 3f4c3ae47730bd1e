import type { Turn } from "@poshak/admin-contracts/calls";
import { CircleCheck, PhoneOff } from "lucide-react";
import { formatDateTime } from "poshak/shared/text/date";
import { Button, LinkButton } from "poshak/shared/ui/button";
import { EmptyState } from "poshak/shared/ui/empty-state";
import { Notice } from "poshak/shared/ui/notice";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import { counted } from "../kit/counted";
import { Muted } from "../kit/layout";
import styles from "./calls.module.css";
import { LastAnswer } from "./last-answer";
import type { CallQueue } from "./use-call-queue";

/** New orders that the queue does not hand out, and where each is dealt with. */
const SET_ASIDE: { count: keyof Turn["counts"]; words: string; to: string }[] = [
  { count: "withOthers", words: "with a colleague", to: "/admin/orders?status=Pending" },
  { count: "onHold", words: "on hold", to: "/admin/orders?status=On+hold" },
  { count: "toCheck", words: "with a payment to check", to: "/admin/send-money" },
  { count: "unpaid", words: "awaiting online payment", to: "/admin/orders?status=Pending" },
];

/** What the page shows in place of a card. */
export function NoCall({ queue }: { queue: CallQueue }): ReactElement {
  const { turn, failure, isTaking, isAway } = queue;
  const button = (label: string, variant?: "secondary", early?: true): ReactElement => (
    <Button variant={variant} disabled={isTaking} onClick={() => queue.take({ early })}>
      {label}
    </Button>
  );
  const stopped = (title: string, text: string, label: string): ReactElement => (
    <EmptyState role="alert" icon={<PhoneOff />} title={title} text={failure ?? text}>
      {button(label)}
    </EmptyState>
  );
  if (!turn)
    return failure ? (
      stopped("No order came", failure, "Try again")
    ) : (
      <Muted>Finding the next order…</Muted>
    );
  if (turn.lost) return stopped("This order has moved on", turn.lost, "Next order");
  if (isAway)
    return stopped("Paused", "After ten minutes, your order is offered to others.", "Carry on");

  const { counts, backAt } = turn;
  const text = backAt
    ? `${counted(counts.later, "order")} will come back, from ${formatDateTime(backAt, "en")}.`
    : "New orders come here to be confirmed.";
  const aside = SET_ASIDE.filter(({ count }) => counts[count] > 0);
  return (
    <>
      <LastAnswer last={queue.last} />
      {failure && (
        <Notice tone="danger" role="alert">
          {failure}
        </Notice>
      )}
      <EmptyState icon={<CircleCheck />} title="Nobody to call" text={text}>
        <LinkButton to="/admin/dispatch">Go to Dispatch</LinkButton>
        {button("Check again", "secondary")}
        {backAt && button("Call one now", "secondary", true)}
      </EmptyState>
      {aside.length > 0 && (
        <ul aria-label="Not in the queue" className={styles.aside}>
          {aside.map(({ count, words, to }) => (
            <li key={count}>
              <Link to={to}>{`${counted(counts[count], "order")} ${words}`}</Link>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
