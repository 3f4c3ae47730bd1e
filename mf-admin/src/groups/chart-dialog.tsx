import type { AdminCategory } from "@poshak/admin-contracts/groups";
import type { ReactElement } from "react";
import * as z from "zod/mini";
import { FormDialog } from "../kit/form";
import { Muted } from "../kit/layout";
import { useSaved } from "../kit/use-action";
import { useAdminForm } from "../kit/use-admin-form";
import { useSeenChange } from "../kit/use-seen-change";
import { ChartFields } from "../size-charts/chart-fields";
import { chartValues, chartValuesSchema, toChart } from "../size-charts/chart-values";

const schema = z.object({ sizeChart: chartValuesSchema });

interface ChartDialogProps {
  category: AdminCategory;
  onClose(): void;
}

export function ChartDialog({ category, onClose }: ChartDialogProps): ReactElement {
  const saved = useSaved(onClose);
  const send = useSeenChange();
  const latest = { sizeChart: chartValues(category.sizeChart) };
  const form = useAdminForm({
    schema,
    defaultValues: latest,
    latest,
    async onSubmit({ sizeChart }) {
      const path = `/api/v1/admin/categories/${category.id}/size-chart`;
      const body = { sizeChart: toChart(sizeChart, []), base: category.sizeChart };
      await send({ method: "PUT", path, body });
      await saved("Size chart saved");
    },
  });
  return (
    <FormDialog
      title={`Size chart of ${category.name}`}
      form={form}
      submitLabel="Save"
      onClose={onClose}
    >
      <Muted>Its products show this, unless they have a chart of their own.</Muted>
      <ChartFields form={form} />
    </FormDialog>
  );
}
