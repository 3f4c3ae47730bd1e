import type { City } from "poshak/shared/api/cities";
import type { AdminOrder } from "poshak/shared/contracts/admin-orders";
import { toTaka } from "poshak/shared/contracts/money";
import { SelectField, TextArea, TextField } from "poshak/shared/ui/field";
import type { ReactElement } from "react";
import { MoneyField } from "../../kit/fields";
import { FieldRow } from "../../kit/form";
import type { AdminForm } from "../../kit/use-admin-form";
import { OrderAmounts } from "../amounts";
import { billFor, chargeTyped, priceOf } from "./chosen-lines";
import { LinesEditor } from "./lines-editor";
import type { OrderValues } from "./order-values";

type Form = AdminForm<OrderValues>;

export function RecipientFields({ form, cities }: { form: Form; cities: City[] }): ReactElement {
  function chargeForCity(): void {
    const city = cities.find(({ id }) => String(id) === form.getValues("cityId"));
    form.setValue("deliveryCharge", toTaka(city?.deliveryCharge ?? 0));
  }
  return (
    <>
      <FieldRow>
        <TextField label="Name" autoComplete="off" {...form.field("name")} />
        <TextField label="Phone" type="tel" autoComplete="off" {...form.field("phone")} />
      </FieldRow>
      <TextArea label="Address" rows={2} autoComplete="off" {...form.field("address")} />
      <FieldRow>
        <SelectField label="City" {...form.field("cityId", { onChange: chargeForCity })}>
          <option value="">Select City</option>
          {cities.map((city) => (
            <option key={city.id} value={city.id}>
              {city.name}
            </option>
          ))}
        </SelectField>
        <TextField label="Thana" autoComplete="off" {...form.field("thana")} />
      </FieldRow>
      <FieldRow>
        <TextField
          label="E-mail"
          type="email"
          aside="Optional"
          autoComplete="off"
          {...form.field("email")}
        />
        <TextField
          label="Postcode"
          aside="Optional"
          autoComplete="off"
          {...form.field("postcode")}
        />
      </FieldRow>
      <TextArea label="Delivery note" aside="Optional" rows={2} {...form.field("note")} />
    </>
  );
}

export function ItemFields({ form, order }: { form: Form; order?: AdminOrder }): ReactElement {
  const { lines, discount, deliveryCharge } = form.watch();
  const bill = billFor({
    subtotal: priceOf(lines),
    discount: chargeTyped(discount),
    deliveryCharge: chargeTyped(deliveryCharge),
    paid: order?.paid ?? 0,
  });
  return (
    <>
      <LinesEditor
        label="Items"
        addLabel="Add an item"
        orderId={order?.id}
        lines={lines}
        onChange={(changed) => form.setValue("lines", changed, { shouldDirty: true })}
      />
      <FieldRow>
        <MoneyField form={form} name="discount" label="Discount" />
        <MoneyField form={form} name="deliveryCharge" label="Delivery charge" />
      </FieldRow>
      <OrderAmounts order={bill} />
    </>
  );
}
