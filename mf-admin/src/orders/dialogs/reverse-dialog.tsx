import { reversalSchema } from "@poshak/admin-contracts/order-changes";
import { ENTRY_NAMES, type EntryKind } from "@poshak/admin-contracts/order-terms";
import type { LedgerEntry } from "@poshak/admin-contracts/orders";
import { TextField } from "poshak/shared/ui/field";
import type { ReactElement } from "react";
import * as z from "zod/mini";
import { FormDialog } from "../../kit/form";
import { useAdminForm } from "../../kit/use-admin-form";
import type { OrderDesk } from "../detail/use-order-desk";
import { taka } from "../wording";

const schema = z.pick(reversalSchema, { reason: true });

const MOVABLE = "Its transaction id can then be recorded again, here or on another order.";
const EFFECTS: Partial<Record<EntryKind, string>> = {
  goods: "The items and the stock will be as if this had never been entered.",
  returned: "The pieces leave the stock, and are the customer's again.",
  "written-off": "The pieces are the customer's again.",
  cancelled: "The order will be Pending again, and take its pieces from the stock.",
  collected: "The customer will owe this, instead of the courier.",
  online: "The provider is not told. To send the money back, refund it instead.",
  advance: `${MOVABLE} If the customer gave that id, it first waits under Send Money again.`,
  cash: MOVABLE,
};

function describe({ kind, note, amount }: LedgerEntry): string {
  const isPieces = kind === "goods" || kind === "returned" || kind === "written-off";
  return `${ENTRY_NAMES[kind]}${isPieces ? `, ${note}` : ""}: ${taka(amount)}`;
}

interface ReverseDialogProps {
  desk: OrderDesk;
  entry: LedgerEntry;
  onClose(): void;
}

export function ReverseDialog({ desk, entry, onClose }: ReverseDialogProps): ReactElement {
  const form = useAdminForm({
    schema,
    defaultValues: { reason: "" },
    onSubmit: ({ reason }) => desk.reverse({ entryId: entry.id, reason }).then(onClose),
  });
  const others = desk.order.ledger.filter(({ id }) => entry.takesAlong.includes(id));
  return (
    <FormDialog form={form} title="Reverse this entry?" submitLabel="Reverse" onClose={onClose}>
      <strong>{describe(entry)}</strong>
      <p>{`It will no longer count, and no money is sent. ${EFFECTS[entry.kind] ?? ""}`}</p>
      {others.length > 0 && (
        <>
          <p>These came with it, and are reversed too:</p>
          <ul aria-label="Reversed too">
            {others.map((other) => (
              <li key={other.id}>
                <strong>{describe(other)}</strong>
              </li>
            ))}
          </ul>
        </>
      )}
      <TextField label="Reason" autoComplete="off" {...form.field("reason")} />
    </FormDialog>
  );
}
