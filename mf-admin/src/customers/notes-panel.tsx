import {
  CUSTOMERS_API,
  type CustomerDetail,
  customerNoteSchema,
} from "@poshak/admin-contracts/customers";
import type { Staff } from "@poshak/admin-contracts/staff";
import { formatDateTime } from "poshak/shared/text/date";
import { TextField } from "poshak/shared/ui/field";
import type { ReactElement } from "react";
import { adminCall } from "../kit/admin-call";
import { ConfirmButton } from "../kit/confirm";
import { Form } from "../kit/form";
import { Muted, Panel } from "../kit/layout";
import { useSaved } from "../kit/use-action";
import { useAdminForm } from "../kit/use-admin-form";
import styles from "./customers.module.css";

export function NotesPanel(props: { customer: CustomerDetail; staff: Staff }): ReactElement {
  const { customer, staff } = props;
  const path = `${CUSTOMERS_API}/${customer.id}/notes`;
  const saved = useSaved();
  const form = useAdminForm({
    schema: customerNoteSchema,
    defaultValues: { text: "" },
    onSubmit: async (body): Promise<void> => {
      await adminCall({ method: "POST", path, body });
      await saved("Note added");
      form.reset();
    },
  });
  return (
    <Panel title="Notes">
      {customer.notes.length > 0 && (
        <ol className={styles.lines}>
          {customer.notes.map(({ id, text, actor, at }) => (
            <li key={id} className={styles.split}>
              <div>
                <p className={styles.words}>{text}</p>
                <Muted>{`${formatDateTime(at, "en")} · ${actor}`}</Muted>
              </div>
              {(staff.role === "owner" || staff.email === actor) && (
                <ConfirmButton
                  variant="quiet"
                  title="Delete this note?"
                  text={text}
                  confirmLabel="Delete note"
                  doneMessage="Note deleted"
                  onConfirm={() => adminCall({ method: "DELETE", path: `${path}/${id}` })}
                >
                  Delete
                </ConfirmButton>
              )}
            </li>
          ))}
        </ol>
      )}
      <Form form={form} submitLabel="Add note">
        <TextField
          label="Note for staff"
          placeholder="Call after 5 pm"
          autoComplete="off"
          {...form.field("text")}
        />
      </Form>
    </Panel>
  );
}
