import { refundDue, shopperPaid } from "@poshak/admin-contracts/order-balance";
import type { AdminOrder } from "@poshak/admin-contracts/orders";
import { cashExpected } from "@poshak/admin-contracts/parcel";
import { type Poisha, toTaka } from "poshak/shared/contracts/money";
import { SelectField, TextField } from "poshak/shared/ui/field";
import type { ReactElement } from "react";
import * as z from "zod/mini";
import { MoneyField } from "../../kit/fields";
import { FieldRow, FormDialog } from "../../kit/form";
import { useAdminForm } from "../../kit/use-admin-form";
import { chargeTyped } from "../form/chosen-lines";
import { RefundEffect } from "../refund-effect";
import { taka } from "../wording";
import type { ChangeDialogProps } from "./change-dialog";

const METHODS = ["Cash", "bKash", "Nagad", "Rocket", "Bank"];

const KEPT = "Optional. What the courier kept out of the amount.";

const TITLES = { advance: "Record an advance", cash: "Record the cash", refund: "Record a refund" };

const fee = z.nullable(z.number("Enter an amount"));
const schema = z.object({
  amount: z.nullable(z.number("Enter an amount")),
  deliveryFee: fee,
  cashFee: fee,
  method: z.string(),
  reference: z.string(),
});

interface MoneyDialogProps extends ChangeDialogProps {
  action: keyof typeof TITLES;
  order: AdminOrder;
  paidAfterRefunds: Poisha;
}

export function MoneyDialog(props: MoneyDialogProps): ReactElement {
  const { action, order, paidAfterRefunds, onSend, onClose } = props;
  const standing = { ...order, paid: paidAfterRefunds };
  const usual = { advance: 0, cash: cashExpected(order), refund: refundDue(standing) }[action];
  const form = useAdminForm({
    schema,
    defaultValues: {
      amount: toTaka(usual) || null,
      method: action === "cash" ? "Cash" : "bKash",
      reference: "",
      deliveryFee: null,
      cashFee: null,
    },
    onSubmit: ({ deliveryFee, cashFee, ...values }) => {
      const fees = { ...(deliveryFee !== null && { deliveryFee }), ...(cashFee && { cashFee }) };
      return onSend({ action, ...values, ...fees, amount: values.amount ?? 0 });
    },
  });
  const isOnTheWay = order.parcels.some(({ state }) => state === "Shipped");
  const owes = `The customer owes ${taka(order.amountDue)}.`;
  const hint = {
    advance: isOnTheWay ? `${owes} Tell the courier to collect less, too.` : owes,
    cash: order.withCourier > 0 ? `The courier holds ${taka(order.withCourier)}.` : owes,
    refund: `${taka(shopperPaid(order))} has been paid. This only records a refund: send the money yourself.`,
  }[action];
  return (
    <FormDialog form={form} title={TITLES[action]} submitLabel="Record" onClose={onClose}>
      <MoneyField form={form} name="amount" label="Amount" hint={hint} />
      {action === "refund" && (
        <RefundEffect order={standing} amount={chargeTyped(form.watch("amount")) ?? 0} />
      )}
      {action === "cash" && (
        <FieldRow>
          <MoneyField
            form={form}
            name="deliveryFee"
            label="Delivery fee"
            hint={`${KEPT} Enter 0 if it was free.`}
          />
          <MoneyField form={form} name="cashFee" label="Cash fee" hint={KEPT} />
        </FieldRow>
      )}
      <SelectField label="Paid by" {...form.field("method")}>
        {METHODS.map((method) => (
          <option key={method}>{method}</option>
        ))}
      </SelectField>
      <TextField
        label="Transaction id"
        aside="Optional"
        hint="The same id cannot be recorded twice."
        autoComplete="off"
        {...form.field("reference")}
      />
    </FormDialog>
  );
}
