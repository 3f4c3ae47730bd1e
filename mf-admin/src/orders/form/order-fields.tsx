import { chargesAfterEdit } from "@poshak/admin-contracts/order-charges";
import { deliveryAfterEdit, usualCharge } from "@poshak/admin-contracts/order-delivery";
import type { AdminOrder } from "@poshak/admin-contracts/orders";
import type { City } from "poshak/shared/api/cities";
import { deliveryRate } from "poshak/shared/contracts/delivery-rate";
import type { Poisha } from "poshak/shared/contracts/money";
import { formatMoney } from "poshak/shared/text/money";
import { SelectField, TextArea, TextField } from "poshak/shared/ui/field";
import type { ReactElement } from "react";
import { FieldRow } from "../../kit/form";
import type { AdminForm } from "../../kit/use-admin-form";
import { OrderAmounts } from "../amounts";
import { ChargeFields } from "./charge-fields";
import { billFor, chargesTyped, subtotalOf } from "./chosen-lines";
import { LinesEditor } from "./lines-editor";
import type { OrderValues } from "./order-values";

type Form = AdminForm<OrderValues>;

export function RecipientFields({ form, cities }: { form: Form; cities: City[] }): ReactElement {
  const typed = form.watch();
  const city = cities.find(({ id }) => String(id) === typed.cityId);
  return (
    <>
      <FieldRow>
        <TextField label="Name" autoComplete="off" {...form.field("name")} />
        <TextField label="Phone" type="tel" autoComplete="off" {...form.field("phone")} />
      </FieldRow>
      <TextArea label="Address" rows={2} autoComplete="off" {...form.field("address")} />
      <FieldRow>
        <SelectField label="City" {...form.field("cityId")}>
          <option value="">Select City</option>
          {cities.map((city) => (
            <option key={city.id} value={city.id}>
              {city.name}
            </option>
          ))}
        </SelectField>
        <TextField
          label="Thana"
          autoComplete="off"
          hint={rateHint(city, typed)}
          {...form.field("thana")}
        />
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

function rateHint(city: City | undefined, typed: OrderValues): string | undefined {
  if (!city?.thanas) return undefined;
  const { charge, thana, rival } = deliveryRate(city, typed);
  const amount = formatMoney(charge, "en");
  if (!thana) return `No thana of ${city.name} is named, so the district's ${amount} applies.`;
  return `The rate for ${thana.en} is ${amount}.${rival ? ` The address names ${rival.en}.` : ""}`;
}

export function ItemFields(props: {
  form: Form;
  cities: City[];
  order?: AdminOrder;
  /** The least Sub Total that this order gets free delivery from. */
  freeDeliveryFrom: Poisha | null;
}): ReactElement {
  const { form, cities, order, freeDeliveryFrom } = props;
  const { lines, cityId, ...typed } = form.watch();
  const city = cities.find(({ id }) => String(id) === cityId);
  const before = order?.lines ?? [];
  const after = lines.map((line) => ({
    ...line,
    id: before.find(({ sizeId }) => sizeId === line.sizeId)?.id,
  }));
  // A colleague's discount is shown in the field, but it is not sent unless it is changed.
  const isTheirs = typed.discount === form.formState.defaultValues?.discount;
  const sent = chargesTyped(isTheirs ? { ...typed, discount: null } : typed);
  const [rate, subtotal] = [deliveryRate(city, typed).charge, subtotalOf(lines)];
  const formerRate = order && deliveryRate(city, order).charge;
  const edited = {
    cityId: city?.id ?? null,
    rate,
    formerRate,
    subtotal,
    typed: sent.deliveryCharge,
  };
  const delivery = order
    ? { ...deliveryAfterEdit(order, edited), discountPercent: order.discountPercent }
    : { deliveryCharge: usualCharge(rate, subtotal, freeDeliveryFrom), deliveryDiscount: 0 };
  const charges = chargesAfterEdit(delivery, before, after, sent);
  return (
    <>
      <LinesEditor
        label="Items"
        addLabel="Add an item"
        orderId={order?.id}
        lines={lines}
        onChange={(changed) => form.setValue("lines", changed, { shouldDirty: true })}
      />
      <ChargeFields form={form} charges={charges} />
      <OrderAmounts order={{ ...billFor(charges, order), freeDeliveryFrom }} />
    </>
  );
}
