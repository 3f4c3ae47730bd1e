import { type AdminMenu, FIXED_MENUS, menuInputSchema } from "poshak/shared/contracts/admin-groups";
import { Checkbox } from "poshak/shared/ui/choice";
import { TextField } from "poshak/shared/ui/field";
import type { ReactElement } from "react";
import { adminCall } from "../kit/admin-call";
import { ConfirmButton } from "../kit/confirm";
import { FormDialog } from "../kit/form";
import { useGroupForm } from "./use-group-form";

export function MenuDialog({ menu, onClose }: { menu?: AdminMenu; onClose(): void }): ReactElement {
  const isFixed = FIXED_MENUS.includes(menu?.name ?? "");
  const form = useGroupForm({
    group: "menus",
    id: menu?.id,
    schema: menuInputSchema,
    defaultValues: { name: menu?.name ?? "", comingSoon: menu?.comingSoon ?? false },
    onClose,
  });
  const deletion = menu && !isFixed && (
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
      <TextField
        label="Name"
        readOnly={isFixed}
        hint={isFixed && "This menu has a page of its own, so its name stays."}
        {...form.field("name")}
      />
      <Checkbox
        label="Coming Soon"
        hint="The shop's menu shows this in place of the categories. The products can still be found and bought."
        {...form.field("comingSoon")}
      />
    </FormDialog>
  );
}
