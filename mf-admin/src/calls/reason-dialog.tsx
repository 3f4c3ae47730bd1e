import { cancelReasonSchema } from "@poshak/admin-contracts/calls";
import type { AdminOrder } from "@poshak/admin-contracts/orders";
import { formatMoneyExact } from "poshak/shared/text/money";
import { Radio, RadioGroup } from "poshak/shared/ui/choice";
import { TextField } from "poshak/shared/ui/field";
import { Notice } from "poshak/shared/ui/notice";
import type { ReactElement } from "react";
import * as z from "zod/mini";
import { FormDialog } from "../kit/form";
import { useAdminForm } from "../kit/use-admin-form";

const REASONS = [
  "Changed their mind",
  "Did not order it",
  "Ordered twice",
  "Wrong number",
  "Could not be reached",
];

const schema = z.pipe(
  z.pipe(
    z.object({ choice: z.nullable(z.string()), reason: z.string() }),
    z.transform(({ choice, reason }) => ({
      reason: [choice && `${choice}.`, reason].filter(Boolean).join(" "),
    })),
  ),
  z.object({ reason: cancelReasonSchema }),
);

interface ReasonDialogProps {
  order: AdminOrder;
  onSend(reason: string): Promise<void>;
  onClose(): void;
}

export function ReasonDialog({ order, onSend, onClose }: ReasonDialogProps): ReactElement {
  const form = useAdminForm({
    schema,
    defaultValues: { choice: null, reason: "" },
    onSubmit: ({ reason }) => onSend(reason),
  });
  return (
    <FormDialog
      form={form}
      title={`Cancel order ${order.number}?`}
      submitLabel="Cancel the order"
      onClose={onClose}
    >
      {order.paid > 0 && (
        <Notice tone="warning">{`${formatMoneyExact(order.paid, "en")} has been paid, and must then be refunded.`}</Notice>
      )}
      <RadioGroup legend="Reason">
        {REASONS.map((reason) => (
          <Radio
            key={reason}
            label={reason}
            value={reason}
            {...form.register("choice", { deps: "reason" })}
          />
        ))}
      </RadioGroup>
      <TextField label="Another reason, or more" {...form.field("reason")} />
    </FormDialog>
  );
}
