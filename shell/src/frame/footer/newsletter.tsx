import { EMAIL_PATTERN, MAX_EMAIL_LENGTH } from "poshak/shared/contracts/email";
import { api } from "poshak/shared/runtime/api";
import { usePage } from "poshak/shared/runtime/page-context";
import { Button } from "poshak/shared/ui/button";
import { type ReactElement, type SubmitEvent, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { toast } from "react-hot-toast/headless";
import { useMessages } from "../../messages/use-messages";
import styles from "./newsletter.module.css";

type NoticeCode = typeof import("./newsletter-notice");

/** It is on every page, so it does without a form library and fetches the rest on submit. */
export function Newsletter(): ReactElement {
  const { locale } = usePage();
  const { newsletter, somethingWentWrong } = useMessages();
  const field = useRef<HTMLInputElement>(null);
  const [error, setError] = useState("");
  const [submitting, setSubmitting] = useState(false);
  const [notice, setNotice] = useState<NoticeCode>();

  async function send(email: string): Promise<void> {
    const [{ subscribe }, noticeCode] = await Promise.all([
      import("poshak/shared/api/messages"),
      import("./newsletter-notice"),
    ]);
    const { accepted, reason } = await subscribe(api, email, locale);
    if (!accepted) return void toast.error(reason ?? somethingWentWrong);
    field.current?.form?.reset();
    setNotice(noticeCode);
  }

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const email = field.current?.value.trim() ?? "";
    if (!EMAIL_PATTERN.test(email)) {
      setError(email ? newsletter.emailInvalid : newsletter.emailRequired);
      return field.current?.focus();
    }
    setSubmitting(true);
    await send(email).catch(() => toast.error(somethingWentWrong));
    setSubmitting(false);
  }

  /** The button lost the focus while it was disabled, so the dialog has nowhere to return it. */
  function dismiss(): void {
    flushSync(() => setNotice(undefined));
    field.current?.form?.querySelector("button")?.focus();
  }

  return (
    <div className={styles.newsletter}>
      <h2>{newsletter.title}</h2>
      <p className={styles.text}>{newsletter.text}</p>
      <form method="post" noValidate className={styles.form} onSubmit={submit}>
        <input
          ref={field}
          type="email"
          name="stremail"
          autoComplete="email"
          required
          maxLength={MAX_EMAIL_LENGTH}
          placeholder={newsletter.email}
          aria-label={newsletter.email}
          aria-invalid={error !== ""}
          aria-describedby={error ? "newsletter-error" : undefined}
          onInput={() => setError("")}
        />
        <Button type="submit" variant="light" busy={submitting}>
          {newsletter.subscribe}
        </Button>
      </form>
      {error && (
        <p id="newsletter-error" role="alert" className={styles.error}>
          {error}
        </p>
      )}
      {notice && <notice.NewsletterNotice onClose={dismiss} />}
    </div>
  );
}
