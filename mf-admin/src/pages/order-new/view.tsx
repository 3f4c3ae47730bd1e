import { STAFF_SOURCES } from "@poshak/admin-contracts/order-terms";
import { type OrderDetail, orderDetailSchema } from "@poshak/admin-contracts/orders";
import type { ViewProps } from "poshak/shared/page/loader";
import { SelectField } from "poshak/shared/ui/field";
import type { ReactElement } from "react";
import { toast } from "react-hot-toast";
import { useNavigate } from "react-router-dom";
import { AdminPage } from "../../frame/admin-page";
import { adminCall } from "../../kit/admin-call";
import { Form } from "../../kit/form";
import { Panel } from "../../kit/layout";
import { useAdding } from "../../kit/use-adding";
import { useAdminForm } from "../../kit/use-admin-form";
import { ItemFields, RecipientFields } from "../../orders/form/order-fields";
import {
  correctionOf,
  type OrderValues,
  orderValuesSchema,
  toRequest,
  valuesOf,
} from "../../orders/form/order-values";
import { changeOrder, ORDERS } from "../../orders/order-calls";
import { SOURCE_NAMES } from "../../orders/wording";
import type { loader } from "./loader";

/** A correction is made from the order as it was entered, so that it undoes nobody's change. */
const FIRST_VERSION = 0;

export default function NewOrderPage({ data }: ViewProps<typeof loader>): ReactElement {
  const navigate = useNavigate();
  const adding = useAdding<OrderValues, OrderDetail>();
  const form = useAdminForm({
    schema: orderValuesSchema,
    defaultValues: { ...valuesOf(), ...data.start },
    async onSubmit(values): Promise<void> {
      const order = await adding(values, {
        add: (sent, headers) =>
          adminCall(
            { method: "POST", path: ORDERS, body: toRequest(sent), headers },
            orderDetailSchema,
          ),
        correct: (made, first) =>
          changeOrder({ ...made, version: FIRST_VERSION }, correctionOf(first, values, data)),
      });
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
      <Form form={form} submitLabel="Create order" long leaves>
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
          <ItemFields form={form} cities={data.cities} freeDeliveryFrom={data.freeDeliveryFrom} />
        </Panel>
      </Form>
    </AdminPage>
  );
}
