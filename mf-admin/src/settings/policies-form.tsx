import { POLICIES, type Policy, policyChangeSchema } from "poshak/shared/contracts/policy";
import { buttonClass } from "poshak/shared/ui/button";
import { TextArea } from "poshak/shared/ui/field";
import { Notice } from "poshak/shared/ui/notice";
import type { ReactElement } from "react";
import * as z from "zod/mini";
import { Form } from "../kit/form";
import { Panel } from "../kit/layout";
import { useSaved } from "../kit/use-action";
import { useAdminForm } from "../kit/use-admin-form";
import { POLICY_PATHS, type PolicyTexts, savePolicyTexts } from "./policy-texts";

const TITLES: Record<Policy, string> = {
  "terms-and-conditions": "Terms and conditions",
  "privacy-policy": "Privacy policy",
  "return-refund": "Return and refund",
};

const BOX = { rows: 6, placeholder: "The standard text is shown" };
const schema = z.record(z.enum(POLICY_PATHS), policyChangeSchema.shape.text);

export function PoliciesForm({ texts }: { texts: PolicyTexts }): ReactElement {
  const saved = useSaved();
  const form = useAdminForm({
    schema,
    defaultValues: texts,
    async onSubmit(values) {
      await savePolicyTexts(values, texts);
      await saved("Policies saved");
      form.reset(values);
    },
  });
  const look = buttonClass({ variant: "quiet", size: "small" });
  return (
    <Form form={form} submitLabel="Save policies" long>
      <Notice>
        Your text replaces the standard one. Start a line with # for a heading, or with - for an
        item of a list.
      </Notice>
      {POLICIES.map((policy) => (
        <Panel
          key={policy}
          title={TITLES[policy]}
          actions={
            <a href={`/${policy}`} target="_blank" rel="noopener" className={look}>
              View page
            </a>
          }
        >
          <TextArea label="English" {...BOX} {...form.field(`${policy}/en`)} />
          <TextArea label="Bangla" lang="bn" {...BOX} {...form.field(`${policy}/bn`)} />
        </Panel>
      ))}
    </Form>
  );
}
