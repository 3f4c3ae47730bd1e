import { chargesAfter, notCollected } from "@poshak/admin-contracts/order-charges";
import type { AdminOrder } from "@poshak/admin-contracts/orders";
import { Checkbox } from "poshak/shared/ui/choice";
import { TextField } from "poshak/shared/ui/field";
import type { ReactElement } from "react";
import * as z from "zod/mini";
import { FormDialog } from "../../kit/form";
import { useAdminForm } from "../../kit/use-admin-form";
import { OrderAmounts } from "../amounts";
import { ChargeFields } from "../form/charge-fields";
import { billFor, chargesTyped, typedCharge } from "../form/chosen-lines";
import { useChargesSince } from "../form/use-charges-since";
import { taka } from "../wording";
import type { ChangeDialogProps } from "./change-dialog";

const schema = z.object({
  discount: typedCharge,
  deliveryCharge: typedCharge,
  paidInFull: z.boolean(),
  reason: z.string(),
});

export function AdjustDialog(props: ChangeDialogProps & { order: AdminOrder }): ReactElement {
  const { order, onSend, onClose } = props;
  const latest = { ...useChargesSince(order), paidInFull: false, reason: "" };
  const form = useAdminForm({
    schema,
    defaultValues: latest,
    latest,
    onSubmit: ({ discount, deliveryCharge, ...rest }) =>
      onSend({
        action: "adjust",
        discount: discount ?? undefined,
        deliveryCharge: deliveryCharge ?? undefined,
        ...rest,
      }),
  });
  const values = form.watch();
  const charges = chargesAfter(order, order.lines, order.lines, chargesTyped(values));
  const short = notCollected(order, charges);
  const withCourier = order.withCourier - (values.paidInFull ? 0 : short);
  return (
    <FormDialog form={form} title="Adjust the charges" submitLabel="Save" onClose={onClose}>
      <ChargeFields form={form} charges={charges} />
      {short > 0 && (
        <>
          <p>{`This counts as ${taka(short)} less collected at the door, unless you tick the box.`}</p>
          <Checkbox label="The customer paid in full, so refund it" {...form.field("paidInFull")} />
        </>
      )}
      <TextField label="Reason" aside="Optional" {...form.field("reason")} />
      <OrderAmounts order={billFor(charges, { ...order, withCourier })} />
    </FormDialog>
  );
}
