import type { TrackedOrder } from "poshak/shared/api/orders";
import { ORDER_LIMITS } from "poshak/shared/contracts/order-limits";
import { usePage } from "poshak/shared/runtime/page-context";
import { formatMoneyExact } from "poshak/shared/text/money";
import { Button } from "poshak/shared/ui/button";
import { TextArea } from "poshak/shared/ui/field";
import { type ReactElement, type SubmitEvent, useState } from "react";
import { cancelOrder } from "./calls";
import { Problem } from "./problem";
import styles from "./requests.module.css";
import type { Proved } from "./use-own-order";
import type { Sending } from "./use-sending";
import { useWords } from "./use-words";

interface CancelFormProps extends Proved {
  order: TrackedOrder;
  sending: Sending;
  onKeep(): void;
}

export function CancelForm({ proven, order, sending, onKeep }: CancelFormProps): ReactElement {
  const { cancel: t, optional, close } = useWords();
  const { locale } = usePage();
  const [note, setNote] = useState("");

  function send(event: SubmitEvent): void {
    event.preventDefault();
    void sending.send((key) => cancelOrder({ ...proven, note }, key));
  }

  return (
    <form method="post" className={styles.stack} onSubmit={send}>
      <p>{t.text}</p>
      {order.paid ? <p>{t.refund(formatMoneyExact(order.paid, locale))}</p> : null}
      {order.sentMoney?.state === "open" && <p>{t.unchecked}</p>}
      <TextArea
        label={t.why}
        aside={optional}
        rows={2}
        maxLength={ORDER_LIMITS.note}
        value={note}
        onChange={({ target }) => setNote(target.value)}
      />
      <Problem text={sending.problem} />
      <div className={styles.actions}>
        <Button type="submit" variant="danger" busy={sending.busy}>
          {t.confirm}
        </Button>
        {/* After a try, leaving no longer means that the order is kept. */}
        <Button variant="secondary" disabled={sending.busy} onClick={onKeep}>
          {sending.problem ? close : t.keep}
        </Button>
      </div>
    </form>
  );
}
