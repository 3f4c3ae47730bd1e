import { PAYOUTS_API, type PayoutDetail, undoingSchema } from "@poshak/admin-contracts/payouts";
import { Button } from "poshak/shared/ui/button";
import { TextField } from "poshak/shared/ui/field";
import { type ReactElement, useState } from "react";
import { toast } from "react-hot-toast";
import { useNavigate } from "react-router-dom";
import * as z from "zod/mini";
import { failureMessage } from "../kit/admin-call";
import { ConfirmButton } from "../kit/confirm";
import { counted } from "../kit/counted";
import { FormDialog } from "../kit/form";
import { useSaved } from "../kit/use-action";
import { useAdminForm } from "../kit/use-admin-form";
import { useReload } from "../kit/use-reload";
import { taka } from "../orders/wording";
import { PAYOUTS, send } from "./calls";

type Props = { payout: PayoutDetail };

export function PayoutActions({ payout }: Props): ReactElement {
  const { state, acceptedAt } = payout;
  const [isUndoing, setUndoing] = useState(false);
  return (
    <>
      {(state === "open" || state === "set-aside") && <AcceptButton payout={payout} />}
      {acceptedAt !== null && (
        <Button variant="secondary" size="small" onClick={() => setUndoing(true)}>
          Undo
        </Button>
      )}
      {acceptedAt === null && (state === "open" || state === "loading") && (
        <DiscardButton payout={payout} />
      )}
      {isUndoing && <UndoDialog payout={payout} onClose={() => setUndoing(false)} />}
    </>
  );
}

/** A refusal means that the page is out of date, so it is read again either way. */
function useDecision({
  id,
  revision,
}: PayoutDetail): (verb: string, body?: object) => Promise<unknown> {
  const reload = useReload();
  return (verb, body) =>
    send("POST", `${PAYOUTS_API}/${id}/${verb}`, { revision, ...body }).catch(async (error) => {
      await reload();
      throw error;
    });
}

function AcceptButton({ payout }: Props): ReactElement {
  const { counts, accounts } = payout;
  const decide = useDecision(payout);
  const doubts = [
    counts.short > 0 &&
      `${counted(counts.short, "parcel")} paid short will stay on the Short list.`,
    counts.over > 0 && `${counted(counts.over, "parcel is", "parcels are")} overpaid.`,
    counts.unknown > 0 && `${counted(counts.unknown, "unknown line")} will be kept, on no order.`,
    counts.waiting > 0 && `${counted(counts.waiting, "line")} will wait for news of the parcel.`,
    accounts.unexplained !== 0 && `${taka(Math.abs(accounts.unexplained))} is not explained.`,
  ];
  const text = [
    `This payout then stands at ${taka(accounts.orders)} in your orders' ledgers.`,
    ...doubts,
  ];
  return (
    <ConfirmButton
      variant="primary"
      title="Accept this payout?"
      text={text.filter(Boolean).join(" ")}
      confirmLabel="Accept"
      doneMessage="Payout accepted"
      onConfirm={() => decide("accept")}
    >
      Accept
    </ConfirmButton>
  );
}

/** It asks nothing first, since the file or the courier's own record is still there. */
function DiscardButton({ payout }: Props): ReactElement {
  const navigate = useNavigate();
  const [busy, setBusy] = useState(false);
  const isFile = payout.source === "file";
  async function discard(): Promise<void> {
    setBusy(true);
    try {
      await send("DELETE", `${PAYOUTS_API}/${payout.id}`);
      navigate(PAYOUTS.to, { replace: true });
    } catch (error) {
      toast.error(failureMessage(error));
      setBusy(false);
    }
  }
  return (
    <Button variant="secondary" size="small" busy={busy} onClick={discard}>
      {isFile ? "Discard" : "Set aside"}
    </Button>
  );
}

const schema = z.pick(undoingSchema, { reason: true });

function UndoDialog({ payout, onClose }: Props & { onClose(): void }): ReactElement {
  const saved = useSaved(onClose);
  const decide = useDecision(payout);
  const form = useAdminForm({
    schema,
    defaultValues: { reason: "" },
    onSubmit: (body) => decide("undo", body).then(() => saved("Payout undone")),
  });
  return (
    <FormDialog form={form} title="Undo this payout?" submitLabel="Undo" onClose={onClose}>
      <p>
        Each of its entries is reversed, and the courier holds that cash again. You can then correct
        the payout and accept it again.
      </p>
      <TextField label="Reason" autoComplete="off" {...form.field("reason")} />
    </FormDialog>
  );
}
