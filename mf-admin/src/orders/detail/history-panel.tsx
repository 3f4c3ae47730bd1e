import { formatDateTime } from "poshak/shared/text/date";
import { TextField } from "poshak/shared/ui/field";
import type { ReactElement } from "react";
import * as z from "zod/mini";
import { Form } from "../../kit/form";
import { Muted, Panel } from "../../kit/layout";
import { useAdminForm } from "../../kit/use-admin-form";
import styles from "./detail.module.css";
import type { OrderDesk } from "./use-order-desk";

const schema = z.object({ text: z.string() });

export function HistoryPanel({ desk }: { desk: OrderDesk }): ReactElement {
  const form = useAdminForm({
    schema,
    defaultValues: { text: "" },
    onSubmit: async ({ text }): Promise<void> => {
      await desk.send({ action: "note", text });
      form.reset();
    },
  });
  return (
    <Panel title="History">
      <ol className={styles.entries}>
        {desk.order.history.map(({ id, text, actor, at }) => (
          <li key={id}>
            <p className={styles.words}>{text}</p>
            <Muted>{`${formatDateTime(at, "en")} · ${actor}`}</Muted>
          </li>
        ))}
      </ol>
      <Form form={form} submitLabel="Add note">
        <TextField
          label="Note for staff"
          placeholder="Called twice, no answer"
          autoComplete="off"
          {...form.field("text")}
        />
      </Form>
    </Panel>
  );
}
