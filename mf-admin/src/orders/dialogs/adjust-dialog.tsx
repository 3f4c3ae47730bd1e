import type { AdminOrder } from "poshak/shared/contracts/admin-orders";
import { toTaka } from "poshak/shared/contracts/money";
import { TextField } from "poshak/shared/ui/field";
import { type ReactElement, useState } from "react";
import * as z from "zod/mini";
import { MoneyField } from "../../kit/fields";
import { FieldRow, FormDialog } from "../../kit/form";
import { useAdminForm } from "../../kit/use-admin-form";
import { OrderAmounts } from "../amounts";
import { billFor, chargeTyped, typedCharge } from "../form/chosen-lines";
import type { ChangeDialogProps } from "./change-dialog";

const schema = z.object({ discount: typedCharge, deliveryCharge: typedCharge, reason: z.string() });

/** For when less was collected at the door than the order said, and the shop accepts it. */
export function AdjustDialog(props: ChangeDialogProps & { order: AdminOrder }): ReactElement {
  const { order, onSend, onClose } = props;
  const [opened] = useState({
    discount: toTaka(order.discount),
    deliveryCharge: toTaka(order.deliveryCharge),
  });
  const form = useAdminForm({
    schema,
    defaultValues: { ...opened, reason: "" },
    // An amount that was left alone is not sent, so a colleague's change to it stands.
    onSubmit: ({ discount, deliveryCharge, reason }) =>
      onSend({
        action: "adjust",
        discount: discount === opened.discount ? undefined : (discount ?? 0),
        deliveryCharge:
          deliveryCharge === opened.deliveryCharge ? undefined : (deliveryCharge ?? 0),
        reason,
      }),
  });
  const bill = billFor({
    ...order,
    discount: chargeTyped(form.watch("discount")),
    deliveryCharge: chargeTyped(form.watch("deliveryCharge")),
  });
  return (
    <FormDialog form={form} title="Adjust the charges" submitLabel="Save" onClose={onClose}>
      <FieldRow>
        <MoneyField form={form} name="discount" label="Discount" />
        <MoneyField form={form} name="deliveryCharge" label="Delivery charge" />
      </FieldRow>
      <TextField label="Reason" aside="Optional" {...form.field("reason")} />
      <OrderAmounts order={bill} />
    </FormDialog>
  );
}
