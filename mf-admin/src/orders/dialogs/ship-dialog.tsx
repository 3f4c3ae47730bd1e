import type { AdminOrder } from "poshak/shared/contracts/admin-orders";
import { TextField } from "poshak/shared/ui/field";
import { type ReactElement, useId, useState } from "react";
import * as z from "zod/mini";
import { FormDialog } from "../../kit/form";
import { useAdminForm } from "../../kit/use-admin-form";
import type { ChangeDialogProps } from "./change-dialog";

const COURIERS = ["Steadfast", "Pathao", "RedX", "Paperfly", "Sundarban", "Own delivery"];

const schema = z.object({ courier: z.string(), consignment: z.string(), expectedOn: z.string() });

/** Ships an order, or corrects its shipment. Without `order` it is for several at once. */
export function ShipDialog(props: ChangeDialogProps & { order?: AdminOrder }): ReactElement {
  const { order, onSend, onClose } = props;
  const couriers = useId();
  const [action] = useState<"ship" | "shipment">(order?.courier ? "shipment" : "ship");
  const form = useAdminForm({
    schema,
    defaultValues: {
      courier: order?.courier ?? "",
      consignment: order?.consignment ?? "",
      expectedOn: order?.expectedOn ?? "",
    },
    onSubmit: (values) => onSend({ action, ...values, expectedOn: values.expectedOn || undefined }),
  });
  return (
    <FormDialog
      form={form}
      title={action === "ship" ? "Hand to a courier" : "Change the shipment"}
      submitLabel={action === "ship" ? "Ship" : "Save"}
      onClose={onClose}
    >
      {action === "ship" && <p>A shipped order can no longer be edited or cancelled.</p>}
      <TextField label="Courier" list={couriers} {...form.field("courier")} />
      <datalist id={couriers}>
        {COURIERS.map((courier) => (
          <option key={courier} value={courier} />
        ))}
      </datalist>
      {order && (
        <TextField
          label="Consignment number"
          aside="Optional"
          autoComplete="off"
          {...form.field("consignment")}
        />
      )}
      <TextField
        label="Expected delivery"
        type="date"
        aside="Optional"
        hint="The customer sees the courier and this date on the tracking page."
        {...form.field("expectedOn")}
      />
    </FormDialog>
  );
}
