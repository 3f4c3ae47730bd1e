import { formatMeasure, readMeasure } from "@poshak/admin-contracts/measure-text";
import { TextField } from "poshak/shared/ui/field";
import type { ReactElement } from "react";
import { useController } from "react-hook-form";
import type { ChartForm } from "./chart-values";

interface MeasureFieldsProps {
  form: ChartForm;
  row: number;
  sizes: string[];
}

/** The form holds a value for each size that is filled in, and none for the others. */
export function MeasureFields({ form, row, sizes }: MeasureFieldsProps): ReactElement[] {
  const name = `sizeChart.measurements.${row}.values` as const;
  const { field } = useController({ control: form.control, name });
  const cells = field.value ?? [];

  function fill(size: string, typed: string): void {
    const value = readMeasure(typed, form.getValues("sizeChart.unit"));
    const others = cells.filter((cell) => cell.size !== size);
    field.onChange(value === undefined ? others : [...others, { size, value }]);
  }

  return sizes.map((size, column) => {
    const index = cells.findIndex((cell) => cell.size === size);
    const path = `${name}.${index}.value` as const;
    return (
      <TextField
        key={size}
        ref={column === 0 ? field.ref : undefined}
        name={path}
        label={size}
        autoComplete="off"
        defaultValue={formatMeasure(cells[index]?.value ?? "")}
        error={form.getFieldState(path, form.formState).error?.message}
        onChange={({ target }) => fill(size, target.value)}
      />
    );
  });
}
