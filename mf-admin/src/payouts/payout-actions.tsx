import { PAYOUTS_API, type PayoutDetail, undoingSchema } from "@poshak/admin-contracts/payouts";
import { isApiError } from "poshak/shared/api/api-error";
import { Button } from "poshak/shared/ui/button";
import { TextField } from "poshak/shared/ui/field";
import { type ReactElement, useState } from "react";
import { toast } from "react-hot-toast";
import { useNavigate } from "react-router-dom";
import * as z from "zod/mini";
import { failureMessage } from "../kit/admin-call";
import { ConfirmButton } from "../kit/confirm";
import { FormDialog } from "../kit/form";
import { useSaved } from "../kit/use-action";
import { useAdminForm } from "../kit/use-admin-form";
import { useReload } from "../kit/use-reload";
import { taka } from "../orders/wording";
import { PAYOUTS, send } from "./calls";
import { doubtsOf } from "./findings";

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
  const decide = useDecision(payout);
  const effect = `After fees, ${taka(payout.accounts.orders)} of it is then recorded on your orders.`;
  return (
    <ConfirmButton
      variant="primary"
      title="Accept this payout?"
      text={[effect, ...doubtsOf(payout)].join(" ")}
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
  const reload = useReload();
  const [busy, setBusy] = useState(false);
  const isFile = payout.source === "file";
  async function discard(): Promise<void> {
    setBusy(true);
    try {
      await send("DELETE", `${PAYOUTS_API}/${payout.id}`);
    } catch (error) {
      const status = isApiError(error) ? error.status : undefined;
      // After a lost reply or another owner's press, it is gone already.
      if (status !== 404) {
        toast.error(failureMessage(error));
        if (status !== undefined) await reload();
        return setBusy(false);
      }
    }
    navigate(PAYOUTS.to, { replace: true });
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
