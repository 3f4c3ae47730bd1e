import { type Coupon, couponInputSchema } from "@poshak/admin-contracts/coupons";
import { Checkbox } from "poshak/shared/ui/choice";
import { SelectField, TextField } from "poshak/shared/ui/field";
import type { ReactElement } from "react";
import * as z from "zod/mini";
import { DhakaTimeField, MoneyField, NumberField } from "../kit/fields";
import { FieldRow, FormDialog } from "../kit/form";
import { useSaved } from "../kit/use-action";
import { useAdminForm } from "../kit/use-admin-form";
import { useSaveRow } from "../kit/use-save-row";

const COUPONS_API = "/api/v1/admin/coupons";

const BLANK = {
  code: "",
  offer: { kind: "percent" },
  minimum: null,
  startsAt: null,
  endsAt: null,
  maxUses: null,
  maxUsesPerPhone: 1,
  active: true,
} as const;

export function CouponDialog(props: { coupon?: Coupon; onClose(): void }): ReactElement {
  const { coupon, onClose } = props;
  const saved = useSaved(onClose);
  const save = useSaveRow(COUPONS_API, coupon?.id);
  const form = useAdminForm({
    schema: couponInputSchema,
    defaultValues: coupon ? z.encode(couponInputSchema, coupon) : BLANK,
    async onSubmit(input) {
      await save(z.encode(couponInputSchema, input));
      await saved("Coupon saved");
    },
  });
  const kind = form.watch("offer.kind");
  const title = coupon ? "Edit coupon" : "Add a coupon";

  return (
    <FormDialog title={title} form={form} submitLabel="Save coupon" onClose={onClose}>
      <TextField
        label="Code"
        hint={coupon ? "A code cannot be changed." : "Shoppers can type it in any case."}
        readOnly={coupon !== undefined}
        autoComplete="off"
        autoCapitalize="characters"
        {...form.field("code")}
      />
      <FieldRow>
        <SelectField label="Gives" {...form.field("offer.kind")}>
          <option value="percent">A percentage off</option>
          <option value="fixed">A fixed amount off</option>
          <option value="free-delivery">Free delivery</option>
        </SelectField>
        {kind === "percent" && (
          <NumberField form={form} name="offer.percent" unit="percent" label="Percent off" />
        )}
        {kind === "fixed" && <MoneyField form={form} name="offer.amount" label="Amount off" />}
      </FieldRow>
      <MoneyField form={form} name="minimum" label="Minimum before delivery" placeholder="None" />
      <FieldRow>
        <DhakaTimeField form={form} name="startsAt" label="Starts" hint="Empty: at once." />
        <DhakaTimeField form={form} name="endsAt" label="Ends" hint="Empty: never." />
      </FieldRow>
      <FieldRow>
        <NumberField form={form} name="maxUses" label="Uses in all" placeholder="No limit" />
        <NumberField
          form={form}
          name="maxUsesPerPhone"
          label="Uses per phone"
          placeholder="No limit"
        />
      </FieldRow>
      <Checkbox label="Switched on" {...form.field("active")} />
    </FormDialog>
  );
}
