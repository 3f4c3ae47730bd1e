import { gatewayFeeSchema, type OnlinePayment } from "@poshak/admin-contracts/payments";
import { toTaka } from "poshak/shared/contracts/money";
import type { ReactElement } from "react";
import { MoneyField } from "../kit/fields";
import { FormDialog } from "../kit/form";
import { useSaved } from "../kit/use-action";
import { useAdminForm } from "../kit/use-admin-form";
import { taka } from "../orders/wording";
import { setFee } from "./payment-calls";

interface FeeDialogProps {
  orderId: number;
  payment: OnlinePayment;
  onClose(): void;
}

export function FeeDialog({ orderId, payment, onClose }: FeeDialogProps): ReactElement {
  const saved = useSaved(onClose);
  const form = useAdminForm({
    schema: gatewayFeeSchema,
    defaultValues: { fee: typeof payment.fee === "number" ? toTaka(payment.fee) : undefined },
    async onSubmit({ fee }) {
      await setFee(orderId, payment.id, fee);
      await saved("Fee saved");
    },
  });
  return (
    <FormDialog title="Gateway's fee" form={form} submitLabel="Save fee" onClose={onClose}>
      <MoneyField
        form={form}
        name="fee"
        label="Fee"
        hint={`What the provider kept of ${taka(payment.amount)}, as its statement shows. Enter 0 if it kept nothing.`}
      />
    </FormDialog>
  );
}
