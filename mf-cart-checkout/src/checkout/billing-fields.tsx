import type { City } from "poshak/shared/api/cities";
import { ORDER_LIMITS } from "poshak/shared/contracts/order-limits";
import { usePage } from "poshak/shared/runtime/page-context";
import { SelectField, TextArea, TextField } from "poshak/shared/ui/field";
import { memo, type ReactElement, type ReactNode } from "react";
import { useMessages } from "../messages/use-messages";
import { CityOffers } from "../short-way/city-offers";
import styles from "./billing-fields.module.css";
import type { Draft } from "./draft";
import { EmailField } from "./email-field";
import { requiredFields } from "./form-rules";
import { ThanaField } from "./thana-field";
import type { Checkout } from "./use-checkout";

/** The two lines are sent as one address, with a comma and a space between them. */
const ADDRESS_LINE_LIMIT = ORDER_LIMITS.address / 2 - 1;

interface BillingFieldsProps {
  checkout: Checkout;
  cities: City[];
}

interface Binding {
  name: string;
  value: string;
  required: boolean;
  aside: string | undefined;
  error: string | undefined;
  onChange(event: { target: { value: string } }): void;
}

export function BillingFields({ checkout, cities }: BillingFieldsProps): ReactElement {
  const t = useMessages().checkout;
  const { draft, errors, edit, piece } = checkout;
  const { shop } = usePage();
  const needs = requiredFields(draft, shop, checkout.sending.needsAddress);
  const incomplete = !needs.address && !(draft.cityId && draft.address1.trim());
  const willCall = checkout.bill.isFree ? t.willCallFree : t.willCall;

  const bind = (field: keyof Draft, required = false): Binding => ({
    name: field === "cityId" ? "CITY_ID" : field,
    value: draft[field],
    required,
    aside: required ? undefined : t.optional,
    error: errors[field],
    onChange: ({ target }) => edit({ [field]: target.value }),
  });

  const next = piece && ({ enterKeyHint: "next" } as const);
  // Buy Now finds the city from the address, which therefore comes first.
  const address = (
    <TextField
      {...bind("address1", needs.address)}
      enterKeyHint={piece && "done"}
      label={t.address1}
      autoComplete="address-line1"
      placeholder={t.address1Example}
      hint={incomplete ? willCall : undefined}
      maxLength={ADDRESS_LINE_LIMIT}
      className={styles.wide}
    />
  );

  return (
    <div className={styles.fields}>
      <TextField
        {...bind("fullName", true)}
        {...next}
        label={t.fullName}
        autoComplete="name"
        maxLength={ORDER_LIMITS.name}
        className={styles.wide}
      />
      <EmailField {...bind("email", needs.email)} {...next} onMend={(email) => edit({ email })} />
      <TextField
        {...bind("phone", true)}
        {...next}
        label={t.phone}
        type="tel"
        autoComplete="tel"
        placeholder="01XXXXXXXXX"
        maxLength={ORDER_LIMITS.phone}
      />
      {piece && address}
      <div className={styles.place}>
        <SelectField
          {...bind("cityId", needs.address)}
          label={t.city}
          autoComplete="address-level2"
        >
          <option value="">{t.selectCity}</option>
          <CityOptions cities={cities} />
        </SelectField>
        <TextField
          {...bind("zip")}
          label={t.zip}
          inputMode="numeric"
          autoComplete="postal-code"
          placeholder="1217"
          maxLength={ORDER_LIMITS.postcode}
        />
        {piece && <CityOffers checkout={checkout} cities={cities} />}
      </div>
      {!piece && address}
      <TextField
        {...bind("address2")}
        label={t.address2}
        autoComplete="address-line2"
        maxLength={ADDRESS_LINE_LIMIT}
        className={styles.wide}
      />
      {shop.features.extras && (
        <ThanaField
          {...bind("thana")}
          draft={draft}
          decidesCharge={Boolean(checkout.city?.thanas)}
          onChoose={(thana) => edit({ thana })}
          className={styles.wide}
        />
      )}
      <TextArea
        {...bind("note")}
        label={t.note}
        rows={3}
        maxLength={ORDER_LIMITS.note}
        className={styles.wide}
      />
    </div>
  );
}

/** Memoised, since the form is drawn again on every key. */
const CityOptions = memo(function CityOptions({ cities }: { cities: City[] }): ReactNode {
  return cities.map(({ id, name }) => (
    <option key={id} value={id}>
      {name}
    </option>
  ));
});
