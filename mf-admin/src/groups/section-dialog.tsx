import { type AdminSection, sectionInputSchema } from "@poshak/admin-contracts/groups";
import { NEW_ARRIVAL_SECTION } from "poshak/shared/contracts/product-list";
import { TextField } from "poshak/shared/ui/field";
import type { ReactElement } from "react";
import { adminCall } from "../kit/admin-call";
import { ConfirmButton } from "../kit/confirm";
import { FormDialog } from "../kit/form";
import { useGroupForm } from "./use-group-form";

export function SectionDialog(props: { section?: AdminSection; onClose(): void }): ReactElement {
  const { section, onClose } = props;
  const form = useGroupForm({
    group: "sections",
    id: section?.id,
    schema: sectionInputSchema,
    defaultValues: { name: section?.name ?? "", nameBn: section?.nameBn ?? "" },
    onClose,
  });
  const deletion = section && section.id !== NEW_ARRIVAL_SECTION && (
    <ConfirmButton
      size="normal"
      title={`Delete ${section.name}?`}
      text="Its products stay in the shop. Links to the section stop working."
      confirmLabel="Delete section"
      doneMessage="Section deleted"
      onConfirm={() =>
        adminCall({ method: "DELETE", path: `/api/v1/admin/sections/${section.id}` }).then(onClose)
      }
    >
      Delete
    </ConfirmButton>
  );
  return (
    <FormDialog
      title={section ? "Edit section" : "Add a section"}
      form={form}
      submitLabel="Save"
      actions={deletion}
      onClose={onClose}
    >
      <TextField label="Name" autoComplete="off" {...form.field("name")} />
      <TextField label="Name in Bangla" aside="Optional" lang="bn" {...form.field("nameBn")} />
    </FormDialog>
  );
}
