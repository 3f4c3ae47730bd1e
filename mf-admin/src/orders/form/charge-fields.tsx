import type { Charges } from "@poshak/admin-contracts/order-charges";
import { toTaka } from "poshak/shared/contracts/money";
import type { ReactElement } from "react";
import type { Path } from "react-hook-form";
import { MoneyField } from "../../kit/fields";
import { FieldRow } from "../../kit/form";
import type { AdminForm } from "../../kit/use-admin-form";
import type { ChargeValues } from "./chosen-lines";

const LABELS = [
  ["discount", "Discount"],
  ["deliveryCharge", "Delivery charge"],
] as const;

/** An empty field leaves its charge to the shop's rules, and shows what they come to. */
export function ChargeFields<Values extends ChargeValues>(props: {
  form: AdminForm<Values>;
  charges: Charges;
}): ReactElement {
  return (
    <FieldRow>
      {LABELS.map(([name, label]) => (
        <MoneyField
          key={name}
          form={props.form}
          name={name as Path<Values>}
          label={label}
          placeholder={String(toTaka(props.charges[name]))}
        />
      ))}
    </FieldRow>
  );
}
