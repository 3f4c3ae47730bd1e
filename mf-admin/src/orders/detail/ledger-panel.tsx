import { ENTRY_NAMES } from "@poshak/admin-contracts/order-terms";
import type { LedgerEntry } from "@poshak/admin-contracts/orders";
import clsx from "clsx";
import { usePage } from "poshak/shared/runtime/page-context";
import { formatDateTime } from "poshak/shared/text/date";
import { Button } from "poshak/shared/ui/button";
import { type ReactElement, useState } from "react";
import { Actions, Muted, Panel } from "../../kit/layout";
import { ReverseDialog } from "../dialogs/reverse-dialog";
import { channelName, methodName, taka } from "../wording";
import styles from "./detail.module.css";
import { DialogButton } from "./dialog-button";
import { FeeSums } from "./fee-sums";
import type { OrderDesk } from "./use-order-desk";

/** Who owes what, and the entries that it follows from. */
export function LedgerPanel(props: { desk: OrderDesk; isOwner: boolean }): ReactElement {
  const { desk, isOwner } = props;
  const { order, can } = desk;
  const { shop } = usePage();
  const [isCorrecting, setCorrecting] = useState(false);
  const [reversing, setReversing] = useState<LedgerEntry>();
  const reversed = new Set(order.ledger.map(({ reverses }) => reverses));
  const standing = order.withCourier > 0 ? "With the courier" : order.paymentStatus;
  const isSent =
    order.claimState !== "rejected" && order.claimState && order.claimAmount >= order.total;
  const balances = Object.entries({
    "Customer owes": order.amountDue,
    "Courier holds": order.withCourier,
    "To refund": order.refundDue,
  });
  const correct = isOwner && (
    <Button variant="quiet" size="small" onClick={() => setCorrecting(!isCorrecting)}>
      {isCorrecting ? "Done" : "Correct"}
    </Button>
  );

  return (
    <Panel
      title="Payment"
      text={`${isSent ? "Send Money" : methodName(order.paymentMethod, shop)} · ${standing}`}
      actions={correct}
    >
      <dl className={styles.balances}>
        {balances.map(([label, amount]) => (
          <div key={label} className={clsx(amount > 0 && styles.open)}>
            <dt>{label}</dt>
            <dd>{taka(amount)}</dd>
          </div>
        ))}
      </dl>
      <ol aria-label="Ledger" className={styles.entries}>
        {order.ledger.map((entry) => (
          <EntryRow
            key={entry.id}
            entry={entry}
            isReversed={reversed.has(entry.id)}
            onReverse={isCorrecting && entry.isReversible ? () => setReversing(entry) : undefined}
          />
        ))}
      </ol>
      <FeeSums order={order} />
      {(can("advance") || can("refund")) && (
        <Actions>
          <DialogButton desk={desk} opens="advance" action="advance">
            Record an advance
          </DialogButton>
          <DialogButton desk={desk} opens="refund" action="refund">
            Record a refund
          </DialogButton>
        </Actions>
      )}
      {reversing && (
        <ReverseDialog desk={desk} entry={reversing} onClose={() => setReversing(undefined)} />
      )}
    </Panel>
  );
}

interface EntryRowProps {
  entry: LedgerEntry;
  isReversed: boolean;
  onReverse: (() => void) | undefined;
}

function EntryRow({ entry, isReversed, onReverse }: EntryRowProps): ReactElement {
  const { shop } = usePage();
  const { kind, method, reference, note, amount, reverses, at } = entry;
  const name = ENTRY_NAMES[kind];
  const details = [note, channelName(method, shop), reference, formatDateTime(at, "en")];
  const Amount = isReversed ? "s" : "span";
  return (
    <li>
      <div className={styles.split}>
        <span>{reverses === null ? name : `Reversed: ${name}`}</span>
        <Amount className={styles.amount}>{taka(amount)}</Amount>
      </div>
      <div className={styles.split}>
        <Muted>{details.filter(Boolean).join(" · ")}</Muted>
        {onReverse && (
          <Button
            variant="secondary"
            size="small"
            aria-label={`Reverse ${name}, ${taka(amount)}`}
            onClick={onReverse}
          >
            Reverse
          </Button>
        )}
      </div>
    </li>
  );
}
