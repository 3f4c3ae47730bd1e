import { netTaka, shortText } from "@poshak/admin-contracts/payouts";
import {
  columnsSchema,
  FIELD_NAMES,
  STATEMENT_FIELDS,
  type StatementField,
  type StatementSample,
} from "@poshak/admin-contracts/statements";
import { SelectField, TextField } from "poshak/shared/ui/field";
import type { ReactElement } from "react";
import * as z from "zod/mini";
import { counted } from "../kit/counted";
import { MoneyField } from "../kit/fields";
import { Form } from "../kit/form";
import { Panel } from "../kit/layout";
import { toDhakaInput } from "../kit/typed-values";
import { useAdminForm } from "../kit/use-admin-form";
import styles from "./payouts.module.css";

const schema = z.extend(columnsSchema, {
  number: shortText,
  paidOn: z.iso.date("Enter a date"),
  banked: z.nullable(netTaka),
});

interface ColumnsFormProps {
  fileName: string;
  sample: StatementSample;
  onLoad(query: Record<string, string | number | undefined>): Promise<void>;
}

export function ColumnsForm({ fileName, sample, onLoad }: ColumnsFormProps): ReactElement {
  const { headings, columns, isRemembered, rows } = sample;
  const form = useAdminForm({
    schema,
    defaultValues: {
      ...Object.fromEntries(FIELD_NAMES.map((field) => [field, columns[field] ?? ""])),
      number: "",
      paidOn: toDhakaInput(Date.now()).slice(0, 10),
      banked: null,
    },
    onSubmit: ({ banked, ...query }) => onLoad({ ...query, banked: banked ?? undefined }),
  });
  function cellsUnder(field: StatementField): string | undefined {
    const index = headings.indexOf(form.watch(field) ?? "");
    if (index < 0) return undefined;
    return sample.sample.map((cells) => cells[index]?.trim() || "(empty)").join(" · ");
  }
  const origin = isRemembered ? "as you chose last time" : "a guess, so check each one";
  return (
    <Form form={form} submitLabel="Load and match" disposable leaves>
      <Panel title="Columns" text={`${fileName} has ${counted(rows, "row")}. These are ${origin}.`}>
        <div className={styles.choices}>
          {FIELD_NAMES.map((field) => (
            <SelectField
              key={field}
              label={STATEMENT_FIELDS[field]}
              hint={cellsUnder(field)}
              {...form.field(field)}
            >
              <option value="">Not in this file</option>
              {headings.map((heading) => (
                <option key={heading}>{heading}</option>
              ))}
            </SelectField>
          ))}
        </div>
      </Panel>
      <Panel title="This payout">
        {!form.watch("payout") && (
          <TextField
            label="The courier's number for it"
            aside="Optional"
            hint="With this, the file joins whatever the courier has already told of the same payout."
            autoComplete="off"
            {...form.field("number")}
          />
        )}
        <div className={styles.choices}>
          <TextField label="Paid on" type="date" {...form.field("paidOn")} />
          <MoneyField form={form} name="banked" label="Reached the bank" hint="Optional" />
        </div>
      </Panel>
    </Form>
  );
}
