import {
  type AdminCategory,
  type AdminMenu,
  categoryInputSchema,
} from "@poshak/admin-contracts/groups";
import { Button } from "poshak/shared/ui/button";
import { SelectField, TextField } from "poshak/shared/ui/field";
import { type ReactElement, useState } from "react";
import * as z from "zod/mini";
import { adminCall } from "../kit/admin-call";
import { FormDialog } from "../kit/form";
import { useSaved } from "../kit/use-action";
import { useAdminForm } from "../kit/use-admin-form";
import { categoryOptions } from "./category-options";
import { useGroupForm } from "./use-group-form";

interface CategoryDialogProps {
  menus: AdminMenu[];
  menuId: number;
  category?: AdminCategory;
  onClose(): void;
}

export function CategoryDialog(props: CategoryDialogProps): ReactElement {
  const { menus, menuId, category, onClose } = props;
  const [deleting, setDeleting] = useState(false);
  const form = useGroupForm({
    group: "categories",
    id: category?.id,
    schema: categoryInputSchema,
    defaultValues: { menuId, name: category?.name ?? "", nameBn: category?.nameBn ?? "" },
    onClose,
  });
  if (category && deleting) return <DeleteDialog {...props} category={category} />;
  return (
    <FormDialog
      title={category ? "Edit category" : "Add a category"}
      form={form}
      submitLabel="Save"
      actions={
        category && (
          <Button variant="danger" onClick={() => setDeleting(true)}>
            Delete
          </Button>
        )
      }
      onClose={onClose}
    >
      <TextField label="Name" autoComplete="off" {...form.field("name")} />
      <TextField label="Name in Bangla" aside="Optional" lang="bn" {...form.field("nameBn")} />
      <SelectField label="Menu" {...form.field("menuId", { valueAsNumber: true })}>
        {menus.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </SelectField>
    </FormDialog>
  );
}

function DeleteDialog({ menus, category, onClose }: Required<CategoryDialogProps>): ReactElement {
  const saved = useSaved(onClose);
  const form = useAdminForm({
    schema: z.object({ moveTo: z.string() }),
    defaultValues: { moveTo: "" },
    async onSubmit({ moveTo }) {
      const path = `/api/v1/admin/categories/${category.id}`;
      await adminCall({ method: "DELETE", path, query: { moveTo: moveTo || undefined } });
      await saved("Category deleted");
    },
  });
  const others = categoryOptions(menus).filter(({ value }) => value !== String(category.id));
  return (
    <FormDialog
      title={`Delete ${category.name}?`}
      form={form}
      submitLabel="Delete category"
      onClose={onClose}
    >
      {category.productCount + category.archivedCount === 0 ? (
        <p>It has no products.</p>
      ) : (
        <SelectField
          label="Move its products to"
          hint="Archived ones move too, and all keep their size chart. A sale on this category stops applying to them."
          {...form.field("moveTo")}
        >
          <option value="">Choose a category</option>
          {others.map(({ value, label }) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </SelectField>
      )}
    </FormDialog>
  );
}
