import { EMAIL_PATTERN, MAX_EMAIL_LENGTH } from "poshak/shared/contracts/email";
import { createDraft } from "poshak/shared/forms/draft";
import { earlyAction } from "poshak/shared/page/early";
import { usePage } from "poshak/shared/runtime/page-context";
import { useStore } from "poshak/shared/runtime/stored";
import { Button, type ButtonLook } from "poshak/shared/ui/button";
import { type ReactElement, type SubmitEvent, useId, useState } from "react";
import { toast } from "react-hot-toast/headless";
import { useMessages } from "../../messages/use-messages";
import styles from "./newsletter.module.css";
import type { Outcome } from "./subscribe";

const draft = createDraft("newsletter", { email: "" });

interface Props extends Pick<ButtonLook, "variant"> {
  title?: string | undefined;
  text?: string | undefined;
}

/** It is on every page, so it does without a form library and fetches the rest on submit. */
export function Newsletter({ title, text, variant = "light" }: Props): ReactElement {
  const errorId = useId();
  const { locale } = usePage();
  const messages = useMessages();
  const { newsletter } = messages;
  const { email } = useStore(draft);
  const [{ error, notice }, setOutcome] = useState<Outcome>({});
  const [submitting, setSubmitting] = useState(false);

  async function submit(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget;
    setSubmitting(true);
    try {
      const { subscribeFrom } = await import("./subscribe");
      await subscribeFrom({ form, draft, locale, messages, setOutcome });
    } catch {
      toast.error(messages.somethingWentWrong);
    }
    setSubmitting(false);
  }

  const early = earlyAction({
    intent: "subscribe",
    takes: ["stremail"],
    needs: { stremail: EMAIL_PATTERN },
    shows: { notice: newsletter.sending, resetsForm: true },
  });

  return (
    <div className={styles.newsletter}>
      <h2>{title || newsletter.title}</h2>
      <p className={styles.text}>{text || newsletter.text}</p>
      <form method="post" noValidate className={styles.form} onSubmit={submit} {...early}>
        <input
          type="email"
          name="stremail"
          autoComplete="email"
          required
          maxLength={MAX_EMAIL_LENGTH}
          placeholder={newsletter.email}
          aria-label={newsletter.email}
          aria-invalid={error !== undefined}
          aria-describedby={error ? errorId : undefined}
          value={email}
          onChange={({ target }) => {
            setOutcome({});
            draft.edit({ email: target.value });
          }}
        />
        <Button type="submit" variant={variant} busy={submitting}>
          {newsletter.subscribe}
        </Button>
      </form>
      {error && (
        <p id={errorId} role="alert" className={styles.error}>
          {error}
        </p>
      )}
      {notice}
    </div>
  );
}
