import type { SizeChart } from "@poshak/admin-contracts/size-chart";
import { ClipboardPaste, Plus, X } from "lucide-react";
import { Button } from "poshak/shared/ui/button";
import { SelectField, TextArea, TextField } from "poshak/shared/ui/field";
import { IconButton } from "poshak/shared/ui/icon-button";
import { type ReactElement, useState } from "react";
import { useFieldArray, useWatch } from "react-hook-form";
import { FieldRow } from "../kit/form";
import { Actions } from "../kit/layout";
import styles from "./chart-fields.module.css";
import { type ChartForm, chartSizes, chartValues } from "./chart-values";
import { MeasureFields } from "./measure-fields";
import { PasteTable } from "./paste-table";

interface ChartFieldsProps {
  form: ChartForm;
  /** A product's own sizes, which always have a field. */
  offered?: string[];
  /** A chart that an empty one can start from. */
  inherited?: SizeChart | null | undefined;
}

export function ChartFields({ form, offered = [], inherited }: ChartFieldsProps): ReactElement {
  const { control } = form;
  const { fields, append, remove, replace } = useFieldArray({
    control,
    name: "sizeChart.measurements",
  });
  const { unit, sizes: typed, note, noteBn } = useWatch({ control, name: "sizeChart" });
  const [isPasting, setPasting] = useState(false);
  const sizes = chartSizes(typed, offered);

  function take(chart: SizeChart): void {
    const values = chartValues(chart);
    for (const name of ["unit", "sizes", "basis", "note", "noteBn"] as const) {
      form.setValue(`sizeChart.${name}`, values[name]);
    }
    replace(values.measurements);
    setPasting(false);
  }

  return (
    <>
      {(fields.length > 0 || offered.length === 0) && (
        <FieldRow>
          <TextArea
            label="Sizes in the chart"
            rows={1}
            className={styles.sizes}
            placeholder={offered.join(", ") || "2-3Y, 4-5Y, Free size"}
            hint="With commas between them."
            {...form.field("sizeChart.sizes")}
          />
          <SelectField
            label="Measured in"
            hint="Type a number, a range such as 22-24, or a few words."
            {...form.field("sizeChart.unit")}
          >
            <option value="in">Inches</option>
            <option value="cm">Centimetres</option>
          </SelectField>
        </FieldRow>
      )}
      {fields.length > 0 && (
        <SelectField
          label="Chest, waist and hip are measured"
          hint="The product page needs this to suggest the right size."
          {...form.field("sizeChart.basis")}
        >
          <option value="">Not stated</option>
          <option value="garment">Around the garment</option>
          <option value="flat">Across it, laid flat</option>
          <option value="body">Around the wearer</option>
        </SelectField>
      )}
      {fields.map(({ id }, row) => (
        <fieldset key={id} aria-label={`Measurement ${row + 1}`} className={styles.measurement}>
          <div className={styles.measured}>
            <TextField
              label="What is measured"
              placeholder="Chest, Length, Height…"
              {...form.field(`sizeChart.measurements.${row}.type`)}
            />
            <IconButton label="Remove measurement" onClick={() => remove(row)}>
              <X size={18} />
            </IconButton>
          </div>
          <MeasureFields form={form} row={row} sizes={sizes} />
        </fieldset>
      ))}
      {isPasting ? (
        <PasteTable
          unit={unit}
          onRead={(table) => take({ note, noteBn, ...table })}
          onCancel={() => setPasting(false)}
        />
      ) : (
        <Actions>
          <Button variant="secondary" size="small" onClick={() => append({ type: "", values: [] })}>
            <Plus size={16} />
            Add measurement
          </Button>
          <Button variant="secondary" size="small" onClick={() => setPasting(true)}>
            <ClipboardPaste size={16} />
            Paste a table
          </Button>
          {inherited && fields.length === 0 && (
            <Button variant="secondary" size="small" onClick={() => take(inherited)}>
              Start from that chart
            </Button>
          )}
        </Actions>
      )}
      <FieldRow>
        <TextField
          label="Note under the chart"
          aside="Optional"
          {...form.field("sizeChart.note")}
        />
        <TextField
          label="Note in Bangla"
          aside="Optional"
          lang="bn"
          {...form.field("sizeChart.noteBn")}
        />
      </FieldRow>
    </>
  );
}
