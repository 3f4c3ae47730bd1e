import { passwordChangeSchema } from "@poshak/admin-contracts/staff";
import type { ViewProps } from "poshak/shared/page/loader";
import type { ReactElement } from "react";
import { toast } from "react-hot-toast";
import { AdminPage } from "../../frame/admin-page";
import { adminCall } from "../../kit/admin-call";
import { Form } from "../../kit/form";
import { Panel } from "../../kit/layout";
import { useAdminForm } from "../../kit/use-admin-form";
import { EmailField, PasswordField } from "../../sign-in/login-fields";
import type { loader } from "./loader";

export default function PasswordPage({ data: { staff } }: ViewProps<typeof loader>): ReactElement {
  const form = useAdminForm({
    schema: passwordChangeSchema,
    defaultValues: { current: "", password: "" },
    async onSubmit(body) {
      await adminCall({ method: "PUT", path: "/api/v1/admin/password", body });
      form.reset();
      toast.success("Password changed");
    },
  });
  return (
    <AdminPage staff={staff} title="Your login" narrow>
      <Panel title="Change your password" text="Your other devices will be signed out.">
        <Form form={form} submitLabel="Change password">
          <EmailField value={staff.email} readOnly />
          <PasswordField label="Current password" {...form.field("current")} />
          <PasswordField label="New password" isNew {...form.field("password")} />
        </Form>
      </Panel>
    </AdminPage>
  );
}
