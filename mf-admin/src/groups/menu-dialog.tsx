import { type AdminMenu, menuInputSchema } from "@poshak/admin-contracts/groups";
import { Checkbox } from "poshak/shared/ui/choice";
import { TextField } from "poshak/shared/ui/field";
import type { ReactElement } from "react";
import { adminCall } from "../kit/admin-call";
import { ConfirmButton } from "../kit/confirm";
import { FormDialog } from "../kit/form";
import { useGroupForm } from "./use-group-form";

export function MenuDialog({ menu, onClose }: { menu?: AdminMenu; onClose(): void }): ReactElement {
  const form = useGroupForm({
    group: "menus",
    id: menu?.id,
    schema: menuInputSchema,
    defaultValues: {
      name: menu?.name ?? "",
      nameBn: menu?.nameBn ?? "",
      slug: menu?.slug ?? "",
      comingSoon: menu?.comingSoon ?? false,
    },
    onClose,
  });
  const deletion = menu && (
    <ConfirmButton
      size="normal"
      title={`Delete ${menu.name}?`}
      text="Only a menu with no categories can be deleted."
      confirmLabel="Delete menu"
      doneMessage="Menu deleted"
      onConfirm={() => adminCall({ method: "DELETE", path: `/api/v1/admin/menus/${menu.id}` })}
    >
      Delete
    </ConfirmButton>
  );
  return (
    <FormDialog
      title={menu ? "Edit menu" : "Add a menu"}
      form={form}
      submitLabel="Save"
      actions={deletion}
      onClose={onClose}
    >
      <TextField label="Name" autoComplete="off" {...form.field("name")} />
      <TextField label="Name in Bangla" aside="Optional" lang="bn" {...form.field("nameBn")} />
      <TextField
        label="Address"
        aside={menu ? undefined : "Optional"}
        hint={
          menu
            ? "What follows the / in its link. If you change it, old links still lead here."
            : "What follows the / in its link, such as kids. Left empty, it follows the name."
        }
        autoComplete="off"
        autoCapitalize="none"
        {...form.field("slug")}
      />
      <Checkbox
        label="Coming Soon"
        hint="The shop's menu shows this in place of the categories. The products can still be found and bought."
        {...form.field("comingSoon")}
      />
    </FormDialog>
  );
}
