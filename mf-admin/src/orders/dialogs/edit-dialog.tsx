import type { AdminOrder } from "@poshak/admin-contracts/orders";
import type { City } from "poshak/shared/api/cities";
import type { ReactElement } from "react";
import { FormDialog } from "../../kit/form";
import { useAdminForm } from "../../kit/use-admin-form";
import { ItemFields, RecipientFields } from "../form/order-fields";
import { changedFields, orderValuesSchema, valuesOf } from "../form/order-values";
import { useChargesSince } from "../form/use-charges-since";
import type { ChangeDialogProps } from "./change-dialog";

interface EditDialogProps extends ChangeDialogProps {
  part: "recipient" | "items";
  order: AdminOrder;
  cities: City[];
}

export function EditDialog(props: EditDialogProps): ReactElement {
  const { part, order, cities, onSend, onClose } = props;
  const latest = { ...valuesOf(order), ...useChargesSince(order) };
  const form = useAdminForm({
    schema: orderValuesSchema,
    defaultValues: latest,
    latest,
    onSubmit: (values) => onSend({ action: "edit", ...changedFields(latest, values) }),
  });
  const title = part === "items" ? "Edit items and charges" : "Edit customer and address";
  return (
    <FormDialog form={form} title={title} submitLabel="Save" onClose={onClose}>
      {part === "items" ? (
        <ItemFields
          form={form}
          cities={cities}
          order={order}
          freeDeliveryFrom={order.freeDeliveryFrom}
        />
      ) : (
        <RecipientFields form={form} cities={cities} />
      )}
    </FormDialog>
  );
}
