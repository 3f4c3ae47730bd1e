import type { AdminMenu } from "@poshak/admin-contracts/groups";
import { nameKey } from "@poshak/admin-contracts/product-draft";
import { Checkbox } from "poshak/shared/ui/choice";
import type { ReactElement } from "react";
import { useWatch } from "react-hook-form";
import { Panel } from "../../kit/layout";
import { ChartFields } from "../../size-charts/chart-fields";
import type { ChartForm } from "../../size-charts/chart-values";
import type { ProductFormApi } from "./form-schema";
import { offeredSizes } from "./form-values";

interface MeasurementsPanelProps {
  form: ProductFormApi;
  menus: AdminMenu[];
}

export function MeasurementsPanel({ form, menus }: MeasurementsPanelProps): ReactElement {
  const [colours, menu, categoryName] = useWatch({
    control: form.control,
    name: ["colours", "menu", "category"],
  });
  const category = menus
    .find(({ name }) => name === menu)
    ?.categories.find(({ name }) => nameKey(name) === nameKey(categoryName));
  const text = category?.sizeChart
    ? `While this is empty, the product shows the chart of ${category.name}.`
    : "For this product alone. A category can have one chart for all its products.";
  return (
    <Panel title="Size chart" text={text}>
      <ChartFields
        form={form as unknown as ChartForm}
        offered={offeredSizes(colours)}
        inherited={category?.sizeChart}
      />
      <Checkbox label="Show no size chart for this product" {...form.field("sizeChart.hidden")} />
    </Panel>
  );
}
