import {
  newPasswordSchema,
  newStaffSchema,
  roleSchema,
  type StaffRecord,
} from "@poshak/admin-contracts/staff";
import { Checkbox } from "poshak/shared/ui/choice";
import { SelectField } from "poshak/shared/ui/field";
import type { ComponentProps, ReactElement } from "react";
import * as z from "zod/mini";
import { adminCall } from "../kit/admin-call";
import { FormDialog } from "../kit/form";
import { useSaved } from "../kit/use-action";
import { useAdminForm } from "../kit/use-admin-form";
import { EmailField, PasswordField } from "../sign-in/login-fields";

export function AddLoginDialog({ onClose }: { onClose(): void }): ReactElement {
  const saved = useSaved(onClose);
  const form = useAdminForm({
    schema: newStaffSchema,
    defaultValues: { email: "", role: "staff", password: "" },
    async onSubmit(body) {
      await adminCall({ method: "POST", path: "/api/v1/admin/staff", body });
      await saved("Login added");
    },
  });
  return (
    <FormDialog title="Add a login" form={form} submitLabel="Add login" onClose={onClose}>
      <EmailField autoComplete="off" {...form.field("email")} />
      <RoleField {...form.field("role")} />
      <PasswordField label="First password" isNew {...form.field("password")} />
    </FormDialog>
  );
}

const editSchema = z.object({
  role: roleSchema,
  active: z.boolean(),
  password: z.optional(newPasswordSchema),
});

export function EditLoginDialog(props: { login: StaffRecord; onClose(): void }): ReactElement {
  const { login, onClose } = props;
  const saved = useSaved(onClose);
  const form = useAdminForm({
    schema: editSchema,
    defaultValues: { role: login.role, active: login.active },
    async onSubmit(body) {
      await adminCall({ method: "PATCH", path: `/api/v1/admin/staff/${login.id}`, body });
      await saved("Login saved");
    },
  });
  return (
    <FormDialog title="Edit login" form={form} submitLabel="Save" onClose={onClose}>
      <EmailField value={login.email} autoComplete="off" readOnly />
      <RoleField {...form.field("role")} />
      <PasswordField
        label="New password"
        isNew
        hint="Leave it empty to keep the current one."
        {...form.field("password", { setValueAs: (typed?: string) => typed || undefined })}
      />
      <Checkbox
        label="Can sign in"
        hint="Switch this off when somebody leaves. They are signed out at once."
        {...form.field("active")}
      />
    </FormDialog>
  );
}

function RoleField(props: Omit<ComponentProps<typeof SelectField>, "label">): ReactElement {
  return (
    <SelectField label="Role" hint="Owners also manage settings and staff." {...props}>
      <option value="staff">Staff</option>
      <option value="owner">Owner</option>
    </SelectField>
  );
}
