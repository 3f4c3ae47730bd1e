import type { City } from "poshak/shared/api/cities";
import type { AdminOrder } from "poshak/shared/contracts/admin-orders";
import { type ReactElement, useState } from "react";
import { FormDialog } from "../../kit/form";
import { useAdminForm } from "../../kit/use-admin-form";
import { ItemFields, RecipientFields } from "../form/order-fields";
import { changedFields, orderValuesSchema, valuesOf } from "../form/order-values";
import type { ChangeDialogProps } from "./change-dialog";

interface EditDialogProps extends ChangeDialogProps {
  part: "recipient" | "items";
  order: AdminOrder;
  cities: City[];
}

export function EditDialog(props: EditDialogProps): ReactElement {
  const { part, order, cities, onSend, onClose } = props;
  const [opened] = useState(() => valuesOf(order));
  const form = useAdminForm({
    schema: orderValuesSchema,
    defaultValues: opened,
    onSubmit: (values) => onSend({ action: "edit", ...changedFields(opened, values) }),
  });
  const title = part === "items" ? "Edit items and charges" : "Edit customer and address";
  return (
    <FormDialog form={form} title={title} submitLabel="Save" onClose={onClose}>
      {part === "items" ? (
        <ItemFields form={form} order={order} />
      ) : (
        <RecipientFields form={form} cities={cities} />
      )}
    </FormDialog>
  );
}
