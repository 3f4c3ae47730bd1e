import { type Poisha, toPoisha, toTaka } from "poshak/shared/contracts/money";
import {
  newRefundSchema,
  type OnlinePayment,
  REFUND_REASON_LIMIT,
} from "poshak/shared/contracts/payments";
import { formatMoney } from "poshak/shared/text/money";
import { TextField } from "poshak/shared/ui/field";
import type { ReactElement } from "react";
import { toast } from "react-hot-toast";
import { adminCall } from "../kit/admin-call";
import { MoneyField } from "../kit/fields";
import { FormDialog } from "../kit/form";
import { useAdminForm } from "../kit/use-admin-form";

/** The API waits for the provider. */
const TIMEOUT_MS = 45_000;

interface RefundDialogProps {
  path: string;
  payment: OnlinePayment;
  refundDue: Poisha;
  /** Also after a failure, which is listed with the payment. */
  onAsked(): void;
  onClose(): void;
}

export function RefundDialog(props: RefundDialogProps): ReactElement {
  const { id, refundable } = props.payment;
  const most = formatMoney(toPoisha(refundable), "en");
  const form = useAdminForm({
    schema: newRefundSchema,
    defaultValues: {
      amount: Math.min(toTaka(props.refundDue) || refundable, refundable),
      reason: "",
      refundable,
    },
    async onSubmit(body) {
      const path = `${props.path}/${id}/refunds`;
      await adminCall({ method: "POST", path, body, timeoutMs: TIMEOUT_MS }).finally(props.onAsked);
      props.onClose();
      toast.success("Refund requested");
    },
  });
  return (
    <FormDialog title="Refund online" form={form} submitLabel="Send refund" onClose={props.onClose}>
      <MoneyField
        form={form}
        name="amount"
        label="Amount"
        hint={`Up to ${most}. It goes back the way it came, and cannot be undone.`}
      />
      <TextField label="Reason" maxLength={REFUND_REASON_LIMIT} {...form.field("reason")} />
    </FormDialog>
  );
}
