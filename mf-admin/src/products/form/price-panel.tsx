import { Checkbox } from "poshak/shared/ui/choice";
import type { ReactElement } from "react";
import { useWatch } from "react-hook-form";
import { MoneyField } from "../../kit/fields";
import { FieldRow } from "../../kit/form";
import { Panel } from "../../kit/layout";
import type { ProductFormApi } from "./form-schema";

export function PricePanel({ form }: { form: ProductFormApi }): ReactElement {
  const pricePerSize = useWatch({ control: form.control, name: "pricePerSize" });

  /** The fields that appear start from those that go, and no hidden field keeps a mistake. */
  function handOverPrices(): void {
    const values = form.getValues();
    const source = values.pricePerSize ? values : values.colours[0]?.sizes[0];
    for (const key of ["price", "earlierPrice"] as const) {
      const typed = source?.[key] ?? null;
      const amount = Number.isNaN(typed) ? null : typed;
      form.setValue(key, values.pricePerSize ? null : amount);
      values.colours.forEach(({ sizes }, colour) => {
        for (const size of sizes.keys()) {
          form.setValue(
            `colours.${colour}.sizes.${size}.${key}`,
            values.pricePerSize ? amount : null,
          );
        }
      });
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
