import type { DispatchParcel } from "@poshak/admin-contracts/dispatch";
import type { OrderChangeInput } from "@poshak/admin-contracts/order-changes";
import type { AdminOrder } from "@poshak/admin-contracts/orders";
import { TextField } from "poshak/shared/ui/field";
import { type ReactElement, useState } from "react";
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

/** An order, and the parcel of it that leaves. Without one, the report says why it stayed. */
export interface Leaving extends Pick<AdminOrder, "id" | "version" | "name"> {
  parcel: Pick<DispatchParcel, "number" | "exchange"> | undefined;
}

export function withOldestWaiting(order: AdminOrder): Leaving {
  const waiting = order.parcels.find(({ state }) => state === "Processing");
  return { ...order, parcel: order.actions.includes("ship") ? waiting : undefined };
}

interface BulkShipDialogProps {
  orders: Leaving[];
  courier?: string;
  onSend(change: OrderChangeInput, orders: Ticked[]): Promise<void>;
  onClose(): void;
}

/** Ships a parcel of each order, with a consignment number of its own. */
export function BulkShipDialog(props: BulkShipDialogProps): ReactElement {
  const { onSend, onClose } = props;
  // The page may refresh meanwhile, and each typed number must stay with its parcel.
  const [orders] = useState(props.orders);
  const form = useAdminForm({
    schema,
    defaultValues: {
      courier: props.courier ?? "",
      expectedOn: "",
      consignments: orders.map(() => ""),
    },
    onSubmit: ({ courier, expectedOn, consignments }) =>
      onSend(
        { action: "ship", courier, expectedOn: expectedOn || undefined },
        orders.map(({ id, version, parcel }, index) => ({
          id,
          version,
          exchange: parcel?.exchange,
          shipAs: consignments[index],
        })),
      ),
  });
  return (
    <FormDialog form={form} title="Hand to a courier" submitLabel="Ship" onClose={onClose}>
      <p>A shipped order can no longer be edited or cancelled.</p>
      <CourierField {...form.field("courier")} />
      <ExpectedField {...form.field("expectedOn")} />
      {orders.map(
        ({ name, parcel }, index) =>
          parcel && (
            <TextField
              key={parcel.number}
              label={`Consignment of ${parcel.number}, ${name}`}
              aside="Optional"
              autoComplete="off"
              {...form.field(`consignments.${index}`)}
            />
          ),
      )}
    </FormDialog>
  );
}
