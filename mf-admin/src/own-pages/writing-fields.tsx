import type { PageText } from "@poshak/admin-contracts/page-text";
import type { Writing } from "@poshak/admin-contracts/pages";
import type { Locale } from "poshak/shared/contracts/locale";
import type { ReactElement } from "react";
import { type Path, useController } from "react-hook-form";
import { OwnerTextField } from "../kit/owner-text-field";
import type { AdminForm } from "../kit/use-admin-form";
import { TextEditor } from "./editor/text-editor";

interface WritingFieldsProps<Values extends Writing> {
  form: AdminForm<Values>;
}

/** What every page has, be it a standard one or the owner's. */
export function WritingFields<Values extends Writing>({
  form,
}: WritingFieldsProps<Values>): ReactElement {
  return (
    <>
      <TextField
        form={form}
        language="en"
        label="Text"
        hint="You can paste from Word, Google Docs or another site. It takes on the shop's typefaces."
      />
      <TextField
        form={form}
        language="bn"
        label="Text in Bangla"
        hint="If you write in only one language, all shoppers see that."
      />
      <OwnerTextField
        form={form}
        name={"description" as Path<Values>}
        label="Description for Google"
        hint="If it is empty, the text's opening is used."
        rows={2}
      />
    </>
  );
}

function TextField<Values extends Writing>(
  props: WritingFieldsProps<Values> & { language: Locale; label: string; hint: string },
): ReactElement {
  const { form, ...rest } = props;
  const name = `text.${props.language}` as Path<Values>;
  const { field, fieldState } = useController({ control: form.control, name });
  return (
    <TextEditor
      {...rest}
      {...field}
      value={field.value as PageText}
      error={fieldState.error?.message}
    />
  );
}
