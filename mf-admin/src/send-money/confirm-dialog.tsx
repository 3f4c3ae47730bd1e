import { type AdminClaim, confirmationSchema } from "@poshak/admin-contracts/send-money";
import { TextField } from "poshak/shared/ui/field";
import { Notice } from "poshak/shared/ui/notice";
import { type ReactElement, useState } from "react";
import { MoneyField, NumberField } from "../kit/fields";
import { FormDialog } from "../kit/form";
import { useSaved } from "../kit/use-action";
import { useAdminForm } from "../kit/use-admin-form";
import { chargeTyped } from "../orders/form/chosen-lines";
import { taka } from "../orders/wording";
import { decide } from "./calls";
import { effectOf, NamedOrder } from "./payment-effect";

/** The amount starts empty, so that it is read from the wallet and not taken on the shopper's word. */
export function ConfirmDialog(props: { claim: AdminClaim; onClose(): void }): ReactElement {
  // As it was on opening: the page is reloaded with this payment while the dialog still shows.
  const [claim] = useState(props.claim);
  const { order, wallet, transactionId } = claim;
  const saved = useSaved(props.onClose);
  const form = useAdminForm({
    schema: confirmationSchema,
    defaultValues: { decision: "confirm", transactionId },
    async onSubmit(confirmation) {
      await decide(claim, confirmation);
      await saved("Payment confirmed");
    },
  });
  const typed = chargeTyped(form.watch("amount") ?? null);
  const said = claim.amount === null ? "" : ` The customer says ${taka(claim.amount)}.`;
  return (
    <FormDialog
      title="Confirm the payment"
      form={form}
      submitLabel="Confirm"
      onClose={props.onClose}
    >
      <MoneyField
        form={form}
        name="amount"
        label="Amount received"
        hint={`As ${wallet} shows it.${said}`}
      />
      {order && !!typed && <Notice role="status">{effectOf(typed, order.amountDue)}</Notice>}
      {!order && (
        <>
          <NumberField
            form={form}
            name="orderNumber"
            label="Order number"
            hint="If there is no order yet, enter one for the customer first."
          />
          <NamedOrder
            number={form.watch("orderNumber")?.toString()}
            phone={claim.phone}
            received={typed}
          />
        </>
      )}
      <TextField
        label="Transaction id"
        hint="Correct it if the customer mistyped it."
        autoComplete="off"
        {...form.field("transactionId")}
      />
    </FormDialog>
  );
}
