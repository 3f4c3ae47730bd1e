import type { FieldValues } from "react-hook-form";
import type * as z from "zod/mini";
import { useSaved } from "../kit/use-action";
import { type AdminForm, useAdminForm } from "../kit/use-admin-form";
import { useSaveRow } from "../kit/use-save-row";

interface GroupFormOptions<Values extends FieldValues> {
  group: "menus" | "categories" | "sections";
  /** Without one, the form adds. */
  id: number | undefined;
  schema: z.core.$ZodType<Values, Values>;
  defaultValues: Parameters<typeof useAdminForm<Values>>[0]["defaultValues"];
  onClose(): void;
}

/** The form of a dialog that adds or edits a menu, a category or a section. */
export function useGroupForm<Values extends FieldValues>(
  options: GroupFormOptions<Values>,
): AdminForm<Values> {
  const { group, id, schema, defaultValues, onClose } = options;
  const saved = useSaved(onClose);
  const save = useSaveRow(`/api/v1/admin/${group}`, id);
  return useAdminForm({
    schema,
    defaultValues,
    async onSubmit(body) {
      await save(body);
      await saved(id ? "Saved" : "Added");
    },
  });
}
