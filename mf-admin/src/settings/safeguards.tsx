import {
  BACKUP_REMINDER,
  CASH_LIMITS,
  type CashLimits,
  cashLimitsSchema,
} from "@poshak/admin-contracts/safeguards";
import { Checkbox } from "poshak/shared/ui/choice";
import type { ReactElement } from "react";
import * as z from "zod/mini";
import { adminCall } from "../kit/admin-call";
import { MoneyField, NumberField } from "../kit/fields";
import { FieldRow, Form } from "../kit/form";
import { Panel } from "../kit/layout";
import { useAction, useSaved } from "../kit/use-action";
import { useAdminForm } from "../kit/use-admin-form";

export function CashLimitsForm({ limits }: { limits: CashLimits }): ReactElement {
  const saved = useSaved();
  const form = useAdminForm({
    schema: cashLimitsSchema,
    defaultValues: z.encode(cashLimitsSchema, limits),
    async onSubmit(values): Promise<void> {
      const body = z.encode(cashLimitsSchema, values);
      await adminCall({ method: "PUT", path: CASH_LIMITS, body });
      form.reset(body);
      await saved("Limits saved");
    },
  });
  return (
    <Panel
      title="Limits on cash orders"
      text="A shopper who wants more is asked to call you or pay online. Orders that you enter have no limit."
    >
      <Form form={form} submitLabel="Save limits">
        <FieldRow>
          <NumberField
            form={form}
            name="pieces"
            label="Most pieces of one size"
            hint="10 suits most shops. Empty means no limit."
          />
          <MoneyField
            form={form}
            name="total"
            label="Highest order total"
            hint="Tk 50,000 suits most shops. Empty means no limit."
          />
        </FieldRow>
      </Form>
    </Panel>
  );
}

export function BackupReminder({ on }: { on: boolean }): ReactElement {
  const { run, busy } = useAction();
  const save = (body: { on: boolean }): Promise<unknown> =>
    adminCall({ method: "PUT", path: BACKUP_REMINDER, body });
  return (
    <Panel title="Backups">
      <Checkbox
        label="Warn after a week without one"
        hint="The shop knows only of its own backups. Untick this if the database and the photos are both backed up another way."
        checked={on}
        onChange={() => busy || run(() => save({ on: !on }), "Saved")}
      />
    </Panel>
  );
}
