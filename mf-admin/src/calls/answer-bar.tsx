import type { CallAnswer } from "@poshak/admin-contracts/calls";
import type { AdminOrder } from "@poshak/admin-contracts/orders";
import { isApiError } from "poshak/shared/api/api-error";
import { Button } from "poshak/shared/ui/button";
import { Notice } from "poshak/shared/ui/notice";
import { type ComponentProps, type ReactElement, useState } from "react";
import { failureMessage } from "../kit/admin-call";
import styles from "./calls.module.css";
import { ReasonDialog } from "./reason-dialog";
import type { CallQueue } from "./use-call-queue";

const CHANGED = "Not saved: the order has just changed. Check it with the customer first.";

interface AnswerBarProps {
  order: AdminOrder;
  isUnread: boolean;
  queue: CallQueue;
  onAddAddress(): void;
}

export function AnswerBar({ order, isUnread, queue, onAddAddress }: AnswerBarProps): ReactElement {
  const { version } = order;
  const [sending, setSending] = useState<CallAnswer["answer"]>();
  const [refusal, setRefusal] = useState<string>();
  const [cancelling, setCancelling] = useState(false);
  const disabled = isUnread || !!sending;
  const problem = refusal ?? queue.failure;

  const sends = (answer: CallAnswer): ComponentProps<typeof Button> => ({
    busy: sending === answer.answer,
    disabled,
    async onClick() {
      setSending(answer.answer);
      setRefusal(undefined);
      await queue.answer(order, answer).catch((error: unknown) => {
        const hasChanged = isApiError(error) && error.problem?.code === "order-changed";
        setRefusal(hasChanged ? CHANGED : failureMessage(error));
      });
      setSending(undefined);
    },
  });

  return (
    <>
      <Button variant="quiet" size="small" className={styles.skip} {...sends({ answer: "skip" })}>
        Skip for now
      </Button>
      <div className={styles.bar}>
        {problem && (
          <Notice tone="danger" role="alert" className={styles.problem}>
            {problem}
          </Notice>
        )}
        <Button variant="secondary" disabled={disabled} onClick={() => setCancelling(true)}>
          Cancel
        </Button>
        <Button variant="secondary" {...sends({ answer: "no-answer" })}>
          No answer
        </Button>
        {order.address && order.cityId !== null ? (
          <Button {...sends({ answer: "confirm", version })}>Confirm</Button>
        ) : (
          <Button disabled={disabled} onClick={onAddAddress}>
            Add address
          </Button>
        )}
      </div>
      {cancelling && (
        <ReasonDialog
          order={order}
          onSend={(reason) => queue.answer(order, { answer: "cancel", version, reason })}
          onClose={() => setCancelling(false)}
        />
      )}
    </>
  );
}
