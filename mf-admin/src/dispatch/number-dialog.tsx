import type { AdminBooking } from "@poshak/admin-contracts/dispatch";
import { TextField } from "poshak/shared/ui/field";
import type { ReactElement } from "react";
import * as z from "zod/mini";
import { FormDialog } from "../kit/form";
import { useSaved } from "../kit/use-action";
import { useAdminForm } from "../kit/use-admin-form";
import { answerBooking } from "./calls";

const schema = z.object({ consignment: z.string() });

export function NumberDialog(props: { booking: AdminBooking; onClose(): void }): ReactElement {
  const { booking, onClose } = props;
  const saved = useSaved(onClose);
  const form = useAdminForm({
    schema,
    defaultValues: { consignment: "" },
    async onSubmit({ consignment }) {
      await answerBooking(booking, { answer: "found", consignment });
      await saved("Saved");
    },
  });
  return (
    <FormDialog form={form} title={booking.reference} submitLabel="Save" onClose={onClose}>
      <TextField
        label="Consignment number"
        hint={`As ${booking.courierName}'s panel shows it.`}
        autoComplete="off"
        {...form.field("consignment")}
      />
    </FormDialog>
  );
}
