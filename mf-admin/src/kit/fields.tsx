import { TextField } from "poshak/shared/ui/field";
import { type ComponentProps, type ReactElement, useState } from "react";
import { type FieldValues, type Path, useController } from "react-hook-form";
import { fromDhakaInput, readNumber, toDhakaInput, type Unit } from "./typed-values";
import type { AdminForm } from "./use-admin-form";

type FieldProps<Values extends FieldValues, Output> = Omit<
  ComponentProps<typeof TextField>,
  "form" | "name"
> & { form: AdminForm<Values, Output>; name: Path<Values> };

/** The form holds a number, or null while the field is empty. Bengali digits are read too. */
export function NumberField<Values extends FieldValues, Output>(
  props: FieldProps<Values, Output> & { unit?: Unit },
): ReactElement {
  const { form, name, unit = "count", ...rest } = props;
  const field = form.field(name, { setValueAs: (typed) => readNumber(typed, unit) });
  return <TextField inputMode="numeric" autoComplete="off" {...field} {...rest} />;
}

/** The form holds taka, as the API takes it. */
export function MoneyField<Values extends FieldValues, Output>(
  props: FieldProps<Values, Output>,
): ReactElement {
  return <NumberField inputMode="decimal" unit="taka" aside="Tk" {...props} />;
}

/** The form holds epoch milliseconds, or null while the field is empty. */
export function DhakaTimeField<Values extends FieldValues, Output>(
  props: FieldProps<Values, Output>,
): ReactElement {
  const { form, name, ...rest } = props;
  const { field, fieldState } = useController({ control: form.control, name });
  // A year being typed passes through values that are no time at all, and must stay on screen.
  const [typed, setTyped] = useState("");
  return (
    <TextField
      type="datetime-local"
      aside="Dhaka time"
      max="9999-12-31T23:59"
      error={fieldState.error?.message}
      {...field}
      value={fromDhakaInput(typed) === field.value ? typed : toDhakaInput(field.value)}
      onChange={({ target }) => {
        setTyped(target.value);
        field.onChange(fromDhakaInput(target.value));
      }}
      {...rest}
    />
  );
}
