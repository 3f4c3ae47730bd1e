import type { AdminClaim } from "@poshak/admin-contracts/send-money";
import { ORDER_LIMITS } from "poshak/shared/contracts/order-limits";
import { TextField } from "poshak/shared/ui/field";
import type { ReactElement } from "react";
import * as z from "zod/mini";
import { FormDialog } from "../kit/form";
import { useSaved } from "../kit/use-action";
import { useAdminForm } from "../kit/use-admin-form";
import { decide } from "./calls";

const WORDS = {
  reject: { title: "No such payment?", submit: "Reject", done: "Payment rejected" },
  return: { title: "Sent it back?", submit: "Mark as sent back", done: "Marked as sent back" },
};

interface DeclineDialogProps {
  claim: AdminClaim;
  decision: keyof typeof WORDS;
  onClose(): void;
}

export function DeclineDialog({ claim, decision, onClose }: DeclineDialogProps): ReactElement {
  const { title, submit, done } = WORDS[decision];
  const saved = useSaved(onClose);
  const form = useAdminForm({
    schema: z.object({ note: z.string() }),
    defaultValues: { note: "" },
    async onSubmit({ note }) {
      await decide(claim, { decision, note });
      await saved(done);
    },
  });
  return (
    <FormDialog title={title} form={form} submitLabel={submit} onClose={onClose}>
      <p>{whatFollows(claim, decision)}</p>
      <TextField
        label="Note"
        aside="Optional"
        hint="Only staff see it."
        maxLength={ORDER_LIMITS.note}
        {...form.field("note")}
      />
    </FormDialog>
  );
}

function whatFollows({ order, phone }: AdminClaim, decision: keyof typeof WORDS): string {
  if (decision === "return") {
    return "This only records it: send the money yourself. The id can then never pay for an order.";
  }
  if (!order) return "It leaves the queue, and nobody is told.";
  const told = order.hasEmail
    ? "We will e-mail the customer"
    : `Call ${phone}, who gave no e-mail address`;
  return `The order stays unpaid. ${told}: they can correct the id on their tracking page.`;
}
