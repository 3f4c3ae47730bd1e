import { SMS_TEST, smsRowSchema, smsTestSchema } from "@poshak/admin-contracts/sms";
import { Radio, RadioGroup } from "poshak/shared/ui/choice";
import { TextField } from "poshak/shared/ui/field";
import { Notice } from "poshak/shared/ui/notice";
import { type ReactElement, useState } from "react";
import { adminCall } from "../kit/admin-call";
import { FormDialog } from "../kit/form";
import { useSaved } from "../kit/use-action";
import { useAdminForm } from "../kit/use-admin-form";
import { reasonFor } from "./wording";

/** The shop waits up to a minute for its gateway. */
const TIMEOUT_MS = 70_000;

export function TestDialog({ onClose }: { onClose(): void }): ReactElement {
  const saved = useSaved(onClose);
  const [failure, setFailure] = useState<string | null>(null);
  const form = useAdminForm({
    schema: smsTestSchema,
    defaultValues: { phone: "", locale: "en" },
    async onSubmit(body): Promise<void> {
      setFailure(null);
      const request = { path: SMS_TEST, body, timeoutMs: TIMEOUT_MS };
      const sms = await adminCall({ method: "POST", ...request }, smsRowSchema);
      if (sms.error) return setFailure(reasonFor(sms));
      await saved(`Test sent to ${sms.phone}`);
    },
  });
  return (
    <FormDialog form={form} title="Send a test" submitLabel="Send" disposable onClose={onClose}>
      <TextField label="Phone" type="tel" autoComplete="tel" {...form.field("phone")} />
      <RadioGroup legend="Language">
        <Radio label="English" value="en" {...form.register("locale")} />
        <Radio label="Bangla" value="bn" {...form.register("locale")} />
      </RadioGroup>
      {failure && (
        <Notice tone="danger" role="alert">
          {failure}
        </Notice>
      )}
    </FormDialog>
  );
}
