import type { Schedule } from "@poshak/admin-contracts/schedule";
import { formatDateTime } from "poshak/shared/text/date";
import { Checkbox } from "poshak/shared/ui/choice";
import type { ReactElement } from "react";
import { type FieldValues, type Path, useController } from "react-hook-form";
import { DhakaTimeField } from "../kit/fields";
import { FieldRow } from "../kit/form";
import type { AdminForm } from "../kit/use-admin-form";

/** Why its own settings keep something from shoppers at this moment, if they do. */
export function whyNotNow(timed: Schedule & { hidden: boolean }, now: number): string | undefined {
  const { hidden, startsAt, endsAt } = timed;
  if (hidden) return "Hidden";
  if (endsAt !== null && endsAt <= now) return `Ended ${formatDateTime(endsAt, "en")}`;
  if (startsAt !== null && startsAt > now) return `Not until ${formatDateTime(startsAt, "en")}`;
  return undefined;
}

/** The fields `startsAt`, `endsAt` and `hidden`. */
export function TimingFields<Values extends FieldValues, Output>(props: {
  form: AdminForm<Values, Output>;
  /** What comes before their names, such as `blocks.2.`. */
  prefix?: string;
}): ReactElement {
  const { form, prefix = "" } = props;
  const at = (name: string): Path<Values> => `${prefix}${name}` as Path<Values>;
  const { value, ...hidden } = useController({ control: form.control, name: at("hidden") }).field;
  return (
    <>
      <FieldRow>
        <DhakaTimeField
          form={form}
          name={at("startsAt")}
          label="Show from"
          hint="Empty means at once."
        />
        <DhakaTimeField
          form={form}
          name={at("endsAt")}
          label="Show until"
          hint="Empty means for good."
        />
      </FieldRow>
      <Checkbox label="Hide from shoppers" checked={value} {...hidden} />
    </>
  );
}
