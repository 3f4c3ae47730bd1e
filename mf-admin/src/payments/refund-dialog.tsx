import { refundDue } from "@poshak/admin-contracts/order-balance";
import {
  newRefundSchema,
  type OnlinePayment,
  REFUND_REASON_LIMIT,
} from "@poshak/admin-contracts/payments";
import { toTaka } from "poshak/shared/contracts/money";
import { TextField } from "poshak/shared/ui/field";
import { type ReactElement, useState } from "react";
import { toast } from "react-hot-toast";
import { MoneyField } from "../kit/fields";
import { FormDialog } from "../kit/form";
import { useAdminForm } from "../kit/use-admin-form";
import { useReload } from "../kit/use-reload";
import type { OrderDesk } from "../orders/detail/use-order-desk";
import { chargeTyped } from "../orders/form/chosen-lines";
import { RefundEffect } from "../orders/refund-effect";
import { taka } from "../orders/wording";
import { requestRefund } from "./payment-calls";

interface RefundDialogProps {
  desk: OrderDesk;
  payment: OnlinePayment;
  onClose(): void;
}

export function RefundDialog({ desk, payment, onClose }: RefundDialogProps): ReactElement {
  const reload = useReload();
  const { refundable } = payment;
  // As it was on opening: the page is reloaded with this refund while the dialog still shows.
  const [order] = useState({ ...desk.order, paid: desk.paidAfterRefunds });
  const form = useAdminForm({
    schema: newRefundSchema,
    defaultValues: {
      amount: toTaka(Math.min(refundDue(order) || refundable, refundable)),
      reason: "",
      refundable: toTaka(refundable),
    },
    async onSubmit(refund) {
      // A refund that failed is listed too.
      await requestRefund(order.id, payment.id, refund).finally(reload);
      onClose();
      toast.success("Refund requested");
    },
  });
  return (
    <FormDialog title="Refund online" form={form} submitLabel="Send refund" onClose={onClose}>
      <MoneyField
        form={form}
        name="amount"
        label="Amount"
        hint={`Up to ${taka(refundable)}. It goes back the way it came, and cannot be undone.`}
      />
      <RefundEffect order={order} amount={chargeTyped(form.watch("amount")) ?? 0} />
      <TextField label="Reason" maxLength={REFUND_REASON_LIMIT} {...form.field("reason")} />
    </FormDialog>
  );
}
