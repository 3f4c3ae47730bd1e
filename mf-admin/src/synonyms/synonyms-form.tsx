import { type Synonyms, synonymsSchema } from "@poshak/admin-contracts/synonyms";
import { TextArea } from "poshak/shared/ui/field";
import type { ReactElement } from "react";
import * as z from "zod/mini";
import { adminCall } from "../kit/admin-call";
import { Form } from "../kit/form";
import { useSaved } from "../kit/use-action";
import { useAdminForm } from "../kit/use-admin-form";

function readGroups(text: string): string[][] {
  return text
    .split("\n")
    .map((line) => line.split(",").flatMap((phrase) => phrase.trim() || []))
    .filter((group) => group.length > 0);
}

/** Quotes the line at fault, since a text area shows no line numbers. */
function checkGroups(text: string, context: z.core.$RefinementCtx<string>): void {
  const groups = readGroups(text);
  const [issue] = synonymsSchema.shape.groups.safeParse(groups).error?.issues ?? [];
  if (!issue) return;
  const line = groups[Number(issue.path[0])]?.join(", ");
  context.addIssue(line ? `${issue.message}: “${line}”` : issue.message);
}

const schema = z.object({ text: z.string().check(z.superRefine(checkGroups)) });

export function SynonymsForm({ synonyms }: { synonyms: Synonyms }): ReactElement {
  const saved = useSaved();
  const form = useAdminForm({
    schema,
    defaultValues: { text: synonyms.groups.map((group) => group.join(", ")).join("\n") },
    async onSubmit({ text }) {
      const body = { version: synonyms.version, groups: readGroups(text) };
      await adminCall({ method: "PUT", path: "/api/v1/admin/synonyms", body });
      await saved("Synonyms saved");
    },
  });
  return (
    <Form form={form} submitLabel="Save synonyms" long>
      <TextArea
        label="Words that mean the same"
        hint="One group on each line, with commas between: orna, dupatta, ওড়না"
        rows={16}
        spellCheck={false}
        {...form.field("text")}
      />
    </Form>
  );
}
