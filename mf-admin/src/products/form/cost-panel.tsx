import { Checkbox } from "poshak/shared/ui/choice";
import type { ReactElement } from "react";
import { useWatch } from "react-hook-form";
import { MoneyField } from "../../kit/fields";
import { FieldRow } from "../../kit/form";
import { Panel } from "../../kit/layout";
import type { ProductFormApi } from "./form-schema";
import { handOver } from "./hand-over";

export function CostPanel({ form }: { form: ProductFormApi }): ReactElement | null {
  const costPerSize = useWatch({ control: form.control, name: "costPerSize" });
  if (costPerSize === undefined) return null;
  const onChange = (): void => handOver(form, "cost", form.getValues("costPerSize") === true);
  return (
    <Panel title="Cost" text="What one piece costs you. Only owners see it.">
      {!costPerSize && (
        <FieldRow>
          <MoneyField
            form={form}
            name="cost"
            label="Cost price"
            hint="Optional. Profit is worked out from it."
          />
        </FieldRow>
      )}
      <Checkbox
        label="The cost differs by colour or size"
        {...form.field("costPerSize", { onChange })}
      />
    </Panel>
  );
}
