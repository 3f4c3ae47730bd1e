import { TextArea, TextField } from "poshak/shared/ui/field";
import type { ReactElement } from "react";
import { type FieldValues, type Path, useController } from "react-hook-form";
import { FieldRow } from "./form";
import type { AdminForm } from "./use-admin-form";

interface OwnerTextFieldProps<Values extends FieldValues, Output> {
  form: AdminForm<Values, Output>;
  /** Of an `OwnerText`. */
  name: Path<Values>;
  label: string;
  hint?: string;
  /** Makes it a box of this many lines. */
  rows?: number;
}

/** One text in English and in Bangla. The second field is labelled "Title in Bangla". */
export function OwnerTextField<Values extends FieldValues, Output>(
  props: OwnerTextFieldProps<Values, Output>,
): ReactElement {
  const { name, label } = props;
  return (
    <FieldRow>
      <InLanguage {...props} name={`${name}.en` as Path<Values>} lang="en" />
      <InLanguage
        {...props}
        name={`${name}.bn` as Path<Values>}
        label={`${label} in Bangla`}
        hint={undefined}
        lang="bn"
      />
    </FieldRow>
  );
}

function InLanguage<Values extends FieldValues, Output>(
  props: OwnerTextFieldProps<Values, Output> & { lang: string },
): ReactElement {
  const { form, name, rows, ...rest } = props;
  const { field, fieldState } = useController({ control: form.control, name });
  const shown = { ...field, ...rest, error: fieldState.error?.message };
  return rows ? <TextArea rows={rows} {...shown} /> : <TextField autoComplete="off" {...shown} />;
}
