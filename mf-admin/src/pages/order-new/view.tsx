import { orderDetailSchema } from "poshak/shared/contracts/admin-orders";
import { STAFF_SOURCES } from "poshak/shared/contracts/order-states";
import type { ViewProps } from "poshak/shared/page/loader";
import { SelectField } from "poshak/shared/ui/field";
import type { ReactElement } from "react";
import { toast } from "react-hot-toast";
import { useNavigate } from "react-router-dom";
import { AdminPage } from "../../frame/admin-page";
import { adminCall } from "../../kit/admin-call";
import { Form } from "../../kit/form";
import { Panel } from "../../kit/layout";
import { useAdminForm } from "../../kit/use-admin-form";
import { useRequestKey } from "../../kit/use-request-key";
import { ItemFields, RecipientFields } from "../../orders/form/order-fields";
import { orderValuesSchema, toRequest, valuesOf } from "../../orders/form/order-values";
import { ORDERS } from "../../orders/order-calls";
import { SOURCE_NAMES } from "../../orders/wording";
import type { loader } from "./loader";

export default function NewOrderPage({ data }: ViewProps<typeof loader>): ReactElement {
  const navigate = useNavigate();
  const { headers } = useRequestKey();
  const form = useAdminForm({
    schema: orderValuesSchema,
    defaultValues: valuesOf(),
    async onSubmit(values): Promise<void> {
      const request = { path: ORDERS, headers, body: toRequest(values) };
      const order = await adminCall({ method: "POST", ...request }, orderDetailSchema);
      toast.success(`Order ${order.number} created`);
      navigate(`/admin/orders/${order.id}`, { replace: true });
    },
  });
  return (
    <AdminPage
      staff={data.staff}
      title="New order"
      text="For an order taken by phone or message. It takes stock like any other."
      back={{ to: "/admin/orders", label: "Orders" }}
      narrow
    >
      <Form form={form} submitLabel="Create order" long>
        <Panel title="Customer">
          <SelectField label="Taken by" {...form.field("source")}>
            {STAFF_SOURCES.map((source) => (
              <option key={source} value={source}>
                {SOURCE_NAMES[source]}
              </option>
            ))}
          </SelectField>
          <RecipientFields form={form} cities={data.cities} />
        </Panel>
        <Panel title="Items">
          <ItemFields form={form} />
        </Panel>
      </Form>
    </AdminPage>
  );
}
