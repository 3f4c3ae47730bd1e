import { blockPhoneSchema } from "@poshak/admin-contracts/order-changes";
import { TextField } from "poshak/shared/ui/field";
import type { ReactElement } from "react";
import { adminCall } from "../../kit/admin-call";
import { FormDialog } from "../../kit/form";
import { useSaved } from "../../kit/use-action";
import { useAdminForm } from "../../kit/use-admin-form";
import { BLOCKED_PHONES } from "../order-calls";

export function BlockDialog(props: { phone?: string; onClose(): void }): ReactElement {
  const { phone = "", onClose } = props;
  const saved = useSaved(onClose);
  const form = useAdminForm({
    schema: blockPhoneSchema,
    defaultValues: { phone, reason: "" },
    async onSubmit(body): Promise<void> {
      await adminCall({ method: "POST", path: BLOCKED_PHONES, body });
      await saved("Phone blocked");
    },
  });
  return (
    <FormDialog form={form} title="Block a phone" submitLabel="Block phone" onClose={onClose}>
      <p>The number can no longer order on the website. Its open orders stay as they are.</p>
      <TextField label="Phone" type="tel" autoComplete="off" {...form.field("phone")} />
      <TextField label="Reason" aside="Optional" {...form.field("reason")} />
    </FormDialog>
  );
}
