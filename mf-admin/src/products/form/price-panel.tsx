import { Checkbox } from "poshak/shared/ui/choice";
import type { ReactElement } from "react";
import { useWatch } from "react-hook-form";
import { MoneyField } from "../../kit/fields";
import { FieldRow } from "../../kit/form";
import { Panel } from "../../kit/layout";
import type { ProductFormApi } from "./form-schema";
import { handOver } from "./hand-over";

export function PricePanel({ form }: { form: ProductFormApi }): ReactElement {
  const pricePerSize = useWatch({ control: form.control, name: "pricePerSize" });

  function handOverPrices(): void {
    for (const key of ["price", "earlierPrice"] as const) {
      handOver(form, key, form.getValues("pricePerSize"));
    }
  }

  return (
    <Panel title="Price">
      {!pricePerSize && (
        <FieldRow>
          <MoneyField form={form} name="price" label="Price" />
          <MoneyField
            form={form}
            name="earlierPrice"
            label="Earlier price"
            hint="Optional. Shown struck through."
          />
        </FieldRow>
      )}
      <Checkbox
        label="The price differs by colour or size"
        {...form.field("pricePerSize", { onChange: handOverPrices })}
      />
    </Panel>
  );
}
