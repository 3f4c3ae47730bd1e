import { subscribe } from "poshak/shared/api/messages";
import { EMAIL_PATTERN } from "poshak/shared/contracts/email";
import type { Locale } from "poshak/shared/contracts/locale";
import type { DraftStore } from "poshak/shared/forms/draft";
import { sendOnce } from "poshak/shared/forms/request-key";
import { api } from "poshak/shared/runtime/api";
import type { ReactElement } from "react";
import { flushSync } from "react-dom";
import { toast } from "react-hot-toast/headless";
import type { Messages } from "../../messages/en";
import { NewsletterNotice } from "./newsletter-notice";

export interface Outcome {
  /** What is wrong with the address. */
  error?: string;
  /** Shown once the shop has the address. */
  notice?: ReactElement;
}

interface NewsletterBox {
  form: HTMLFormElement;
  draft: DraftStore<{ email: string }>;
  locale: Locale;
  messages: Messages;
  setOutcome(outcome: Outcome): void;
}

/** Rejects when the shop gave no answer. */
export async function subscribeFrom(box: NewsletterBox): Promise<void> {
  const { form, draft, locale, messages, setOutcome } = box;
  const email = draft.get().email.trim();
  if (!EMAIL_PATTERN.test(email)) {
    setOutcome({ error: messages.newsletter[email ? "emailInvalid" : "emailRequired"] });
    return form.querySelector("input")?.focus();
  }
  const { accepted, reason } = await sendOnce("newsletter", email, (key) =>
    subscribe(api, email, locale, key),
  );
  if (!accepted) return void toast.error(reason ?? messages.somethingWentWrong);

  /** The button lost the focus while it was disabled, so the dialog has nowhere to return it. */
  function dismiss(): void {
    flushSync(() => setOutcome({}));
    form.querySelector("button")?.focus();
  }
  draft.clear();
  setOutcome({ notice: <NewsletterNotice onClose={dismiss} /> });
}
