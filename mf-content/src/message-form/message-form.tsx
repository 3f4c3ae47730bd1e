import type { Message } from "poshak/shared/api/messages";
import { EMAIL_PATTERN, MAX_EMAIL_LENGTH } from "poshak/shared/contracts/email";
import { MESSAGE_LIMITS } from "poshak/shared/contracts/message-limits";
import { Button } from "poshak/shared/ui/button";
import { TextArea, TextField } from "poshak/shared/ui/field";
import { type ReactElement, useId } from "react";
import { type RegisterOptions, useForm } from "react-hook-form";
import { toast } from "react-hot-toast";
import { useMessages } from "../messages/use-messages";
import styles from "./message-form.module.css";

type Rules = Pick<RegisterOptions<Message>, "setValueAs" | "validate" | "maxLength">;

interface MessageFormProps {
  labels: { formTitle: string; send: string; sent: string };
  /** Resolves with what to tell the sender when the message was turned down. */
  send(message: Message): Promise<string | undefined>;
}

/** What was typed stays in the form until the shop has it. */
export function MessageForm({ labels, send }: MessageFormProps): ReactElement {
  const { form } = useMessages();
  const titleId = useId();
  const { register, handleSubmit, reset, formState } = useForm<Message>();
  const { errors, isSubmitting } = formState;

  const rules = (required: string, limit: number): Rules => ({
    setValueAs: (typed: string) => typed.trim(),
    validate: (value) => value !== "" || required,
    maxLength: { value: limit, message: form.tooLong(limit) },
  });

  async function submit(message: Message): Promise<void> {
    const refusal = await send(message).catch(() => form.failed);
    if (refusal) return void toast.error(refusal);
    toast.success(labels.sent);
    reset();
  }

  return (
    <form
      method="post"
      noValidate
      aria-labelledby={titleId}
      className={styles.form}
      onSubmit={handleSubmit(submit)}
    >
      <h2 id={titleId}>{labels.formTitle}</h2>
      <div className={styles.sender}>
        <TextField
          label={form.name}
          autoComplete="name"
          required
          error={errors.name?.message}
          {...register("name", rules(form.nameRequired, MESSAGE_LIMITS.name))}
        />
        <TextField
          label={form.email}
          type="email"
          autoComplete="email"
          required
          error={errors.email?.message}
          {...register("email", {
            ...rules(form.emailRequired, MAX_EMAIL_LENGTH),
            pattern: { value: EMAIL_PATTERN, message: form.emailInvalid },
          })}
        />
      </div>
      <TextArea
        label={form.message}
        rows={6}
        required
        error={errors.message?.message}
        {...register("message", rules(form.messageRequired, MESSAGE_LIMITS.message))}
      />
      <div className={styles.finish}>
        <Button type="submit" busy={isSubmitting}>
          {labels.send}
        </Button>
        <p>{form.privacy}</p>
      </div>
    </form>
  );
}
