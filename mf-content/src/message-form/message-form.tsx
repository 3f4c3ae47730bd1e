import type { Message } from "poshak/shared/api/messages";
import { sendOnce } from "poshak/shared/forms/request-key";
import { useStore } from "poshak/shared/runtime/stored";
import { Button } from "poshak/shared/ui/button";
import { TextArea, TextField } from "poshak/shared/ui/field";
import { type ReactElement, type SubmitEvent, useId, useState } from "react";
import { flushSync } from "react-dom";
import { toast } from "react-hot-toast";
import { useMessages } from "../messages/use-messages";
import { drafts } from "./drafts";
import { earlySend } from "./early-send";
import { findErrors } from "./find-errors";
import styles from "./message-form.module.css";

interface MessageFormProps {
  kind: keyof typeof drafts;
  /** Resolves with what to tell the sender when the message was turned down. */
  send(message: Message, key: string): Promise<string | undefined>;
}

interface Binding {
  name: string;
  value: string;
  required: boolean;
  error: string | undefined;
  onChange(event: { target: { value: string } }): void;
}

/** What was typed stays in the form until the shop has it. */
export function MessageForm({ kind, send }: MessageFormProps): ReactElement {
  const { form, [kind]: labels } = useMessages();
  const titleId = useId();
  const draft = drafts[kind];
  const typed = useStore(draft);
  const [checked, setChecked] = useState(false);
  const [sending, setSending] = useState(false);
  const message = {
    name: typed.name.trim(),
    email: typed.email.trim(),
    message: typed.message.trim(),
  };
  const errors = findErrors(message, form);

  const bind = (name: keyof Message): Binding => ({
    name,
    value: typed[name],
    required: true,
    error: checked ? errors[name] : undefined,
    onChange: ({ target }) => draft.edit({ [name]: target.value }),
  });

  async function submit(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const fields = event.currentTarget;
    const isFaulty = Object.values(errors).some(Boolean);
    flushSync(() => setChecked(isFaulty));
    if (isFaulty) return fields.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();

    setSending(true);
    const refusal = await sendOnce(kind, message, (key) => send(message, key)).catch(
      () => form.failed,
    );
    setSending(false);
    if (refusal) return void toast.error(refusal);
    toast.success(labels.sent);
    // Whatever was typed meanwhile has not been sent.
    if (draft.get() === typed) draft.clear();
  }

  return (
    <form
      method="post"
      noValidate
      aria-labelledby={titleId}
      className={styles.form}
      onSubmit={submit}
      {...earlySend(kind, form.sending)}
    >
      <h2 id={titleId}>{labels.formTitle}</h2>
      <div className={styles.sender}>
        <TextField {...bind("name")} label={form.name} autoComplete="name" />
        <TextField {...bind("email")} label={form.email} type="email" autoComplete="email" />
      </div>
      <TextArea {...bind("message")} label={form.message} rows={6} />
      <div className={styles.finish}>
        <Button type="submit" busy={sending}>
          {labels.send}
        </Button>
        <p>{form.privacy}</p>
      </div>
    </form>
  );
}
