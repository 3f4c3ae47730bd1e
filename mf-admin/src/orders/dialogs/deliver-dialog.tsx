import type { AdminParcel } from "@poshak/admin-contracts/orders";
import { toTaka } from "poshak/shared/contracts/money";
import type { ReactElement } from "react";
import * as z from "zod/mini";
import { MoneyField } from "../../kit/fields";
import { FormDialog } from "../../kit/form";
import { useAdminForm } from "../../kit/use-admin-form";
import { typedCharge } from "../form/chosen-lines";
import type { ChangeDialogProps } from "./change-dialog";
import { STEPS } from "./step-dialog";

const schema = z.object({ collected: typedCharge });

export function DeliverDialog(props: ChangeDialogProps & { parcel: AdminParcel }): ReactElement {
  const { parcel, onSend, onClose } = props;
  const { exchange, number, toCollect } = parcel;
  const form = useAdminForm({
    schema,
    defaultValues: { collected: toTaka(toCollect) },
    onSubmit: ({ collected }) => onSend({ action: "deliver", exchange, collected: collected ?? 0 }),
  });
  const label = STEPS.deliver.label(exchange > 0 ? number : "the order");
  return (
    <FormDialog form={form} title={`${label}?`} submitLabel={label} onClose={onClose}>
      <p>{STEPS.deliver.text}</p>
      <MoneyField
        form={form}
        name="collected"
        label="Collected at the door"
        hint="The courier holds this until you record the cash."
      />
    </FormDialog>
  );
}
