import { signInSchema } from "@poshak/admin-contracts/staff";
import type { ReactElement } from "react";
import { useNavigate, useSearchParams } from "react-router-dom";
import { adminCall } from "../../kit/admin-call";
import { Form } from "../../kit/form";
import { useAdminForm } from "../../kit/use-admin-form";
import { isAdminPath } from "../../sign-in/admin-path";
import { Entrance } from "../../sign-in/entrance";
import { EmailField, PasswordField } from "../../sign-in/login-fields";

export default function SignInPage(): ReactElement {
  const navigate = useNavigate();
  const next = useSearchParams()[0].get("next") ?? "";
  const form = useAdminForm({
    schema: signInSchema,
    defaultValues: { email: "", password: "" },
    async onSubmit(body) {
      await adminCall({ method: "POST", path: "/api/v1/admin/session", body });
      navigate(isAdminPath(next) ? next : "/admin", { replace: true });
    },
  });
  return (
    <Entrance
      title="Sign in"
      footnote={
        <p>
          Forgot your password? An owner can set a new one, and so can <code>poshak staff add</code>{" "}
          on the server. A new shop prints a link for creating its owner when it starts.
        </p>
      }
    >
      <Form form={form} submitLabel="Sign in" disposable>
        <EmailField {...form.field("email")} />
        <PasswordField label="Password" {...form.field("password")} />
      </Form>
    </Entrance>
  );
}
