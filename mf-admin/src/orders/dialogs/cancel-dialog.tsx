import { TextField } from "poshak/shared/ui/field";
import type { ReactElement } from "react";
import * as z from "zod/mini";
import { FormDialog } from "../../kit/form";
import { useAdminForm } from "../../kit/use-admin-form";
import type { ChangeDialogProps } from "./change-dialog";

const schema = z.object({ reason: z.string() });

export function CancelDialog(props: ChangeDialogProps & { what: string }): ReactElement {
  const { what, onSend, onClose } = props;
  const form = useAdminForm({
    schema,
    defaultValues: { reason: "" },
    onSubmit: ({ reason }) => onSend({ action: "cancel", reason }),
  });
  return (
    <FormDialog
      form={form}
      title={`Cancel ${what}?`}
      submitLabel={`Cancel ${what}`}
      onClose={onClose}
    >
      <p>The pieces go back into stock. This cannot be undone.</p>
      <TextField label="Reason" aside="Optional" {...form.field("reason")} />
    </FormDialog>
  );
}
