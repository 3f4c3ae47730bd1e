import type { DefaultValues, FieldValues } from "react-hook-form";
import type * as z from "zod/mini";
import { adminCall } from "./admin-call";
import { useSaved } from "./use-action";
import { type AdminForm, useAdminForm } from "./use-admin-form";

interface StoredFormOptions<Values> {
  /** It gives the settings for a GET, and replaces them all for a PUT. */
  path: string;
  schema: z.ZodMiniType<Values, Values>;
  stored: NoInfer<Values>;
  savedMessage: string;
}

/** A form for settings that are saved whole. It reads them again first, so an old tab undoes nothing. */
export function useStoredForm<Values extends FieldValues>(
  options: StoredFormOptions<Values>,
): AdminForm<Values> {
  const { path, schema, stored, savedMessage } = options;
  const saved = useSaved();
  const form: AdminForm<Values> = useAdminForm({
    schema,
    defaultValues: stored as DefaultValues<Values>,
    async onSubmit(mine) {
      const base = form.formState.defaultValues as Values;
      const theirs = await adminCall({ path }, schema);
      const { merged, clashes } = form.merge({ base, mine, theirs });
      if (clashes.length > 0) return form.catchUp(theirs);
      await adminCall({ method: "PUT", path, body: merged });
      form.reset(merged);
      return saved(savedMessage);
    },
  });
  return form;
}
