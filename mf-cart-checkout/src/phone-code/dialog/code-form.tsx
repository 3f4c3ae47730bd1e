import {
  CODE_LENGTH,
  type CodeAnswer,
  RESEND_AFTER_MS,
  readSmsCode,
} from "poshak/shared/contracts/sms-code";
import { usePage } from "poshak/shared/runtime/page-context";
import { localDigits } from "poshak/shared/text/number";
import { Button } from "poshak/shared/ui/button";
import { TextField } from "poshak/shared/ui/field";
import { Notice } from "poshak/shared/ui/notice";
import { type ReactElement, type SubmitEvent, useEffect, useRef, useState } from "react";
import { CallLink } from "../../summary/call-link";
import type { CodeStep } from "../use-code-step";
import styles from "./code-form.module.css";
import { useSecondsUntil } from "./use-seconds-until";
import { WORDS } from "./words";

export interface CodeFormProps {
  step: CodeStep;
  busy: boolean;
  /** Sends the order again. What the shop says comes back through `step`. */
  answer(answer: CodeAnswer): Promise<unknown>;
  /** For an order that is still a form. */
  number?: { phone: string; change(): void };
  /** The shopper has sent money, so a code that never comes must not cost them the order. */
  hasPaid?: boolean;
}

export function CodeForm({ step, busy, answer, number, hasPaid }: CodeFormProps): ReactElement {
  const { locale } = usePage();
  const t = WORDS[locale];
  const input = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState("");
  const [last, setLast] = useState<"short" | "answered">();
  const said = step.said?.code;
  const seconds = useSecondsUntil((step.sentAt ?? 0) + RESEND_AFTER_MS);
  const canResend = seconds === 0 || said === "code-expired";
  useEffect(() => input.current?.focus(), []);

  async function send(given: CodeAnswer): Promise<void> {
    if (busy) return;
    setLast(undefined);
    await answer(given);
    setLast("answered");
    input.current?.focus();
    input.current?.select();
  }

  function type(text: string): void {
    const smsCode = readSmsCode(text).slice(0, CODE_LENGTH);
    setTyped(smsCode);
    if (last === "short") setLast(undefined);
    if (smsCode.length === CODE_LENGTH && smsCode !== typed) void send({ smsCode });
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (typed.length === CODE_LENGTH) void send({ smsCode: typed });
    else setLast("short");
  }

  function resend(): void {
    setTyped("");
    void send({ sendCode: "again" });
  }

  const isAnswered = last === "answered" && !busy;
  const isBadCode = said === "code-wrong" || said === "code-expired";
  const fault = isBadCode ? step.said?.message : undefined;
  const trouble =
    said === "too-many-codes" ? step.said?.message : isAnswered && !said && t.noAnswer;
  return (
    <form noValidate onSubmit={submit} className={styles.form}>
      <p>{number ? t.sentTo(localDigits(number.phone, locale)) : t.sent}</p>
      {hasPaid && <Notice>{t.paid}</Notice>}
      <TextField
        ref={input}
        name="smsCode"
        label={t.label}
        className={styles.code}
        inputMode="numeric"
        autoComplete="one-time-code"
        readOnly={busy}
        value={typed}
        onChange={({ target }) => type(target.value)}
        error={last === "short" ? t.short : fault}
      />
      {isAnswered && said === "code-sent" && (
        <Notice tone="success" role="status">
          {t.resent}
        </Notice>
      )}
      {trouble && (
        <Notice tone="danger" role="alert">
          {trouble}
        </Notice>
      )}
      <Button type="submit" block busy={busy}>
        {t.confirm}
      </Button>
      {said === "too-many-codes" && <CallLink />}
      <div className={styles.ways}>
        {canResend ? (
          <Button variant="quiet" size="small" disabled={busy} onClick={resend}>
            {t.resend}
          </Button>
        ) : (
          <span className={styles.wait}>{t.resendIn(localDigits(seconds, locale))}</span>
        )}
        {number && (
          <Button variant="quiet" size="small" disabled={busy} onClick={number.change}>
            {t.changeNumber}
          </Button>
        )}
      </div>
      {hasPaid && canResend && (
        <Button variant="secondary" block disabled={busy} onClick={() => send({})}>
          {t.skip}
        </Button>
      )}
    </form>
  );
}
