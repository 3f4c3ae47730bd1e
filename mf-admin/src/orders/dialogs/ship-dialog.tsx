import type { AdminParcel } from "@poshak/admin-contracts/orders";
import { TextField } from "poshak/shared/ui/field";
import type { ReactElement } from "react";
import * as z from "zod/mini";
import { FormDialog } from "../../kit/form";
import { useAdminForm } from "../../kit/use-admin-form";
import { CourierField, ExpectedField } from "../form/shipment-fields";
import { taka } from "../wording";
import type { ChangeDialogProps } from "./change-dialog";

const schema = z.object({ courier: z.string(), consignment: z.string(), expectedOn: z.string() });

/** Ships a parcel, or corrects its shipment. */
export function ShipDialog(props: ChangeDialogProps & { parcel: AdminParcel }): ReactElement {
  const { parcel, onSend, onClose } = props;
  const { exchange, number, state, toCollect } = parcel;
  const action = state === "Processing" ? "ship" : "shipment";
  const latest = {
    courier: parcel.courier ?? parcel.booking?.courier ?? "",
    consignment: (parcel.courier ? parcel : parcel.booking)?.consignment ?? "",
    expectedOn: parcel.expectedOn ?? "",
  };
  const form = useAdminForm({
    schema,
    defaultValues: latest,
    latest,
    onSubmit: (values) =>
      onSend({ action, exchange, ...values, expectedOn: values.expectedOn || undefined }),
  });
  const warning = exchange === 0 ? " A shipped order can no longer be edited or cancelled." : "";
  return (
    <FormDialog
      form={form}
      title={action === "ship" ? "Hand to a courier" : "Change the shipment"}
      submitLabel={action === "ship" ? "Ship" : "Save"}
      onClose={onClose}
    >
      {action === "ship" && <p>{`Parcel ${number} collects ${taka(toCollect)}.${warning}`}</p>}
      <CourierField {...form.field("courier")} />
      <TextField
        label="Consignment number"
        aside="Optional"
        autoComplete="off"
        {...form.field("consignment")}
      />
      <ExpectedField {...form.field("expectedOn")} />
    </FormDialog>
  );
}
