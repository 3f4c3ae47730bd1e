import {
  REDIRECTS_API,
  type RedirectInput,
  redirectInputSchema,
} from "@poshak/admin-contracts/redirects";
import { TextField } from "poshak/shared/ui/field";
import type { ReactElement } from "react";
import { toast } from "react-hot-toast";
import { FormDialog } from "../kit/form";
import { LinkField } from "../kit/link-field";
import { useAdminForm } from "../kit/use-admin-form";
import { useReload } from "../kit/use-reload";
import { useSaveRow } from "../kit/use-save-row";
import { fetchRedirects } from "./calls";

const READING_MS = 8000;

export type OpenRedirect = RedirectInput & { id?: number };

export function RedirectDialog(props: { redirect: OpenRedirect; onClose(): void }): ReactElement {
  const { redirect, onClose } = props;
  const reload = useReload();
  const save = useSaveRow(REDIRECTS_API, redirect.id);
  const form = useAdminForm({
    schema: redirectInputSchema,
    defaultValues: { from: redirect.from, to: redirect.to },
    async onSubmit(input) {
      await save(input);
      const [fault] = await Promise.all([faultOf(input.from, redirect.id), reload(onClose)]);
      if (fault) toast(`Saved. ${fault}`, { duration: READING_MS });
      else toast.success("Redirect saved");
    },
  });
  const title = redirect.id === undefined ? "Add a redirect" : "Edit redirect";

  return (
    <FormDialog title={title} form={form} submitLabel="Save redirect" onClose={onClose}>
      <TextField
        label="Old address"
        hint="Paste the whole old link, or type its end, such as /eid-offer."
        inputMode="url"
        autoComplete="off"
        autoCapitalize="none"
        {...form.field("from")}
      />
      <LinkField form={form} name="to" emptyLabel="Choose a page" />
    </FormDialog>
  );
}

/** The list says this too, but the redirect may not be on the page of it that is open. */
async function faultOf(from: string, id: number | undefined): Promise<string | undefined> {
  const found = await fetchRedirects(from).catch(() => undefined);
  return found?.items.find((one) => id === undefined || one.id === id)?.fault;
}
