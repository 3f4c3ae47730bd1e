import { ownerLinkSchema } from "@poshak/admin-contracts/owner-link";
import type { Editor } from "@tiptap/core";
import { TextField } from "poshak/shared/ui/field";
import type { ReactElement } from "react";
import * as z from "zod/mini";
import { FormDialog } from "../../kit/form";
import { LinkField } from "../../kit/link-field";
import { useAdminForm } from "../../kit/use-admin-form";

const schema = z.object({ words: z.string().check(z.trim()), link: ownerLinkSchema });

/** Links the chosen words, changes the link at the caret, or adds new words with a link. */
export function LinkDialog({ editor, onClose }: { editor: Editor; onClose(): void }): ReactElement {
  const needsWords = editor.state.selection.empty && !editor.isActive("link");
  const form = useAdminForm({
    schema,
    defaultValues: { words: "", link: editor.getAttributes("link").href ?? "" },
    async onSubmit({ words, link: href }) {
      const chain = editor.chain().focus().extendMarkRange("link");
      const marks = [{ type: "link", attrs: { href } }];
      if (href === "") chain.unsetLink();
      else if (!needsWords) chain.setLink({ href });
      else chain.insertContent({ type: "text", text: words || href, marks }).unsetMark("link");
      chain.run();
      onClose();
    },
  });
  return (
    <FormDialog title="Link" form={form} submitLabel="Done" disposable onClose={onClose}>
      {needsWords && (
        <TextField label="Words to show" autoComplete="off" {...form.field("words")} />
      )}
      <LinkField form={form} name="link" />
    </FormDialog>
  );
}
