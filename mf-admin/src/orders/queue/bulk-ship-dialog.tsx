import type { OrderChangeInput } from "@poshak/admin-contracts/order-changes";
import type { AdminOrder } from "@poshak/admin-contracts/orders";
import { TextField } from "poshak/shared/ui/field";
import type { ReactElement } from "react";
import * as z from "zod/mini";
import { FormDialog } from "../../kit/form";
import { useAdminForm } from "../../kit/use-admin-form";
import { CourierField, ExpectedField } from "../form/shipment-fields";
import type { Ticked } from "../order-calls";

const schema = z.object({
  courier: z.string(),
  expectedOn: z.string(),
  consignments: z.array(z.string()),
});

interface BulkShipDialogProps {
  orders: AdminOrder[];
  onSend(change: OrderChangeInput, orders: Ticked[]): Promise<void>;
  onClose(): void;
}

/** Ships the oldest waiting parcel of each order, with a consignment number of its own. */
export function BulkShipDialog({ orders, onSend, onClose }: BulkShipDialogProps): ReactElement {
  const form = useAdminForm({
    schema,
    defaultValues: { courier: "", expectedOn: "", consignments: orders.map(() => "") },
    onSubmit: ({ courier, expectedOn, consignments }) =>
      onSend(
        { action: "ship", courier, expectedOn: expectedOn || undefined },
        orders.map(({ id, version }, index) => ({ id, version, shipAs: consignments[index] })),
      ),
  });
  return (
    <FormDialog form={form} title="Hand to a courier" submitLabel="Ship" onClose={onClose}>
      <p>A shipped order can no longer be edited or cancelled.</p>
      <CourierField {...form.field("courier")} />
      <ExpectedField {...form.field("expectedOn")} />
      {orders.map(({ name, parcels, actions }, index) => {
        const parcel = parcels.find(({ state }) => state === "Processing");
        if (!parcel || !actions.includes("ship")) return null;
        return (
          <TextField
            key={parcel.number}
            label={`Consignment of ${parcel.number}, ${name}`}
            aside="Optional"
            autoComplete="off"
            {...form.field(`consignments.${index}`)}
          />
        );
      })}
    </FormDialog>
  );
}
