import {
  DOCUMENTS_PATH,
  type DocumentKind,
  type Drafted,
  draftedSchema,
} from "@poshak/admin-contracts/documents";
import type { DefaultValues, FieldValues } from "react-hook-form";
import { useSaved } from "../kit/use-action";
import { type AdminForm, useAdminForm } from "../kit/use-admin-form";
import type { Spreading } from "../kit/use-catch-up";
import { useSeenChange } from "../kit/use-seen-change";

export interface DocumentEditor<Content> {
  /** Gives the content as it was stored. Reload the page's data after either, as `useAction` does. */
  save(content: Content): Promise<Content>;
  remove(): Promise<void>;
}

/** Changes a document in the draft, unless someone else has changed it since it was loaded. */
export function useDocument<Content, Input>(
  kind: DocumentKind<Content, Input>,
  { revision }: Drafted<Content>,
): DocumentEditor<Content> {
  const send = useSeenChange();
  const target = { path: `${DOCUMENTS_PATH}/${kind.name}`, query: { revision } };
  return {
    async save(body) {
      const reply = await send({ ...target, method: "PUT", body });
      return draftedSchema(kind.schema).parse(reply).content ?? body;
    },
    async remove() {
      await send({ ...target, method: "DELETE" });
    },
  };
}

/** A form over a whole document, which takes in what another tab has saved meanwhile. */
export function useDocumentForm<Content extends Input, Input extends FieldValues>(
  kind: DocumentKind<Content, Input>,
  document: Drafted<Content>,
  unwritten: NoInfer<Input>,
  spreading?: Spreading<Input>,
): AdminForm<Input, Content> {
  const { save } = useDocument(kind, document);
  const saved = useSaved();
  const latest: Input = document.content ?? unwritten;
  const form = useAdminForm<Input, Content>({
    schema: kind.schema,
    defaultValues: latest as DefaultValues<Input>,
    latest,
    spreading,
    async onSubmit(content) {
      const sent = JSON.parse(JSON.stringify(form.getValues())) as Input;
      const stored: Input = await save(content);
      // On a slow connection, typing goes on while the save is under way.
      const { merged } = form.merge({ base: sent, mine: form.getValues(), theirs: stored });
      form.reset(stored);
      form.reset(merged, { keepDefaultValues: true });
      await saved("Saved to the draft");
    },
  });
  return form;
}
