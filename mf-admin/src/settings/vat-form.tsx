import {
  VAT_SETTINGS,
  type VatSettings,
  vatSettingsSchema,
} from "@poshak/admin-contracts/vat-settings";
import { TextField } from "poshak/shared/ui/field";
import type { ReactElement } from "react";
import { NumberField } from "../kit/fields";
import { FieldRow, Form } from "../kit/form";
import { Panel } from "../kit/layout";
import { useStoredForm } from "../kit/use-stored-form";

export function VatForm({ vat }: { vat: VatSettings }): ReactElement {
  const form = useStoredForm({
    path: VAT_SETTINGS,
    schema: vatSettingsSchema,
    stored: vat,
    savedMessage: "Saved for new orders",
  });
  return (
    <Panel
      title="VAT on invoices"
      text="Prices stay as they are, and the invoice says how much of them is VAT. Each order keeps the BIN and the rate that it was placed under."
    >
      <Form form={form} submitLabel="Save">
        <FieldRow>
          <TextField
            label="BIN"
            hint="The Business Identification Number on your VAT certificate."
            autoComplete="off"
            {...form.field("bin")}
          />
          <NumberField
            form={form}
            name="percent"
            unit="percent"
            inputMode="decimal"
            label="VAT included in prices"
            aside="%"
            hint="Such as 7.5. Empty means that invoices show no VAT."
          />
        </FieldRow>
      </Form>
    </Panel>
  );
}
