import { createStore, type Store } from "poshak/shared/runtime/stored";
import type { ReactElement } from "react";
import * as z from "zod/mini";
import { FormDialog } from "../../kit/form";
import { useAdminForm } from "../../kit/use-admin-form";
import { CourierField } from "../../orders/form/shipment-fields";

/** Who takes the parcels that have no booking, or nothing until staff have said. */
export const usualCourier: Store<string> = createStore({
  key: "admin:scan-courier",
  read: (stored) => (typeof stored === "string" ? stored : ""),
  write: (name) => JSON.stringify(name),
});

const schema = z.object({
  courier: z.string().check(z.trim(), z.minLength(1, "This is required"), z.maxLength(60)),
});

export function CourierDialog({ onClose }: { onClose(): void }): ReactElement {
  const form = useAdminForm({
    schema,
    defaultValues: { courier: usualCourier.get() },
    async onSubmit({ courier }) {
      usualCourier.update(() => courier);
      onClose();
    },
  });
  return (
    <FormDialog form={form} title="Who takes them?" submitLabel="Save" disposable onClose={onClose}>
      <CourierField
        hint="For parcels that have no booking. This device remembers it."
        {...form.field("courier")}
      />
    </FormDialog>
  );
}
