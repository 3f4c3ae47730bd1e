import { Plus, X } from "lucide-react";
import { Button } from "poshak/shared/ui/button";
import { TextField } from "poshak/shared/ui/field";
import { IconButton } from "poshak/shared/ui/icon-button";
import type { ReactElement } from "react";
import { useController, useFieldArray, useWatch } from "react-hook-form";
import { Actions, Panel } from "../../kit/layout";
import { readNumber } from "../../kit/typed-values";
import type { ProductFormApi, ProductValues } from "./form-schema";
import { measuredSizes } from "./form-values";
import styles from "./variants.module.css";

interface MeasurementsPanelProps {
  form: ProductFormApi;
  initial: ProductValues;
}

export function MeasurementsPanel({ form, initial }: MeasurementsPanelProps): ReactElement {
  const { control } = form;
  const { fields, append, remove } = useFieldArray({ control, name: "measurements" });
  const sizes = measuredSizes(useWatch({ control, name: "colours" }), initial);
  return (
    <Panel title="Measurements" text="In inches, for the table on the product's page.">
      {fields.map(({ id }, row) => (
        <fieldset key={id} aria-label={`Measurement ${row + 1}`} className={styles.measurement}>
          <div className={styles.measured}>
            <TextField
              label="What is measured"
              placeholder="Chest, Length, Sleeve…"
              {...form.field(`measurements.${row}.type`)}
            />
            <IconButton label="Remove measurement" onClick={() => remove(row)}>
              <X size={18} />
            </IconButton>
          </div>
          <Inches form={form} row={row} sizes={sizes} />
        </fieldset>
      ))}
      <Actions>
        <Button variant="secondary" size="small" onClick={() => append({ type: "", values: [] })}>
          <Plus size={16} />
          Add measurement
        </Button>
      </Actions>
    </Panel>
  );
}

/** The form holds a value for each size that is filled in, and none for the others. */
function Inches(props: { form: ProductFormApi; row: number; sizes: string[] }): ReactElement[] {
  const { form, row, sizes } = props;
  const name = `measurements.${row}.values` as const;
  const { field } = useController({ control: form.control, name });
  const cells = field.value ?? [];

  function fill(size: string, inches: number | null): void {
    const others = cells.filter((cell) => cell.size !== size);
    field.onChange(inches === null ? others : [...others, { size, inches }]);
  }

  return sizes.map((size, column) => {
    const index = cells.findIndex((cell) => cell.size === size);
    const path = `${name}.${index}.inches` as const;
    return (
      <TextField
        key={size}
        ref={column === 0 ? field.ref : undefined}
        name={path}
        label={size}
        inputMode="decimal"
        autoComplete="off"
        defaultValue={cells[index]?.inches || ""}
        error={form.getFieldState(path, form.formState).error?.message}
        onChange={({ target }) => fill(size, readNumber(target.value))}
      />
    );
  });
}
