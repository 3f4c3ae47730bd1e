import { ownerSetupSchema } from "@poshak/admin-contracts/staff";
import type { ReactElement } from "react";
import { Link, useNavigate, useSearchParams } from "react-router-dom";
import { adminCall } from "../../kit/admin-call";
import { Form } from "../../kit/form";
import { useAdminForm } from "../../kit/use-admin-form";
import { Entrance } from "../../sign-in/entrance";
import { EmailField, PasswordField } from "../../sign-in/login-fields";

export default function SetupPage(): ReactElement {
  const navigate = useNavigate();
  const [query] = useSearchParams();
  const form = useAdminForm({
    schema: ownerSetupSchema,
    defaultValues: { token: query.get("token") ?? "", email: "", password: "" },
    async onSubmit(body) {
      await adminCall({ method: "POST", path: "/api/v1/admin/setup", body });
      navigate("/admin/products", { replace: true });
    },
  });
  return (
    <Entrance
      title="Open your shop"
      text="Create the owner's login. This link works only once."
      footnote={<Link to="/admin/sign-in">Already have a login? Sign in</Link>}
    >
      <Form form={form} submitLabel="Create owner" disposable>
        <EmailField {...form.field("email")} />
        <PasswordField label="Password" isNew {...form.field("password")} />
      </Form>
    </Entrance>
  );
}
