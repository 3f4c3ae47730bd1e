import type { TrackedOrder } from "poshak/shared/api/orders";
import { rememberOrder } from "poshak/shared/cart/past-orders";
import type { CodeSent } from "poshak/shared/contracts/order-requests";
import { CODE_LENGTH, readSmsCode } from "poshak/shared/contracts/sms-code";
import { usePage } from "poshak/shared/runtime/page-context";
import { Button } from "poshak/shared/ui/button";
import { TextField } from "poshak/shared/ui/field";
import { Notice } from "poshak/shared/ui/notice";
import { type ReactElement, type SubmitEvent, useState } from "react";
import { askForCode, tryCode } from "./calls";
import { Problem } from "./problem";
import styles from "./requests.module.css";
import { useSending } from "./use-sending";
import { useWords } from "./use-words";

/** A right code leaves this browser with the order's proof. */
export function CodeForm({ order: { trackingId, total } }: { order: TrackedOrder }): ReactElement {
  const t = useWords().code;
  const { locale } = usePage();
  const asking = useSending();
  const trying = useSending();
  const [outcome, setOutcome] = useState<CodeSent["outcome"]>();
  const [hasGone, setGone] = useState(false);
  const [typed, setTyped] = useState("");
  const [isShort, setShort] = useState(false);

  const ask = (): Promise<unknown> =>
    asking.send(async () => {
      const reply = await askForCode({ trackingId, locale, again: hasGone });
      setOutcome(reply.outcome);
      trying.forget();
      if (mayArrive(reply.outcome)) setGone(true);
    });

  function check(event: SubmitEvent): void {
    event.preventDefault();
    const code = readSmsCode(typed);
    // A slip of the thumb must not use up one of the few tries.
    setShort(code.length !== CODE_LENGTH);
    if (code.length !== CODE_LENGTH) return;
    void trying.send(async () => {
      rememberOrder({ trackingId, total, ...(await tryCode({ trackingId, code })) });
    });
  }

  return (
    <form method="post" className={styles.stack} onSubmit={check}>
      {outcome && (
        <Notice role="status" tone={mayArrive(outcome) ? "neutral" : "warning"}>
          {t.outcomes[outcome]}
        </Notice>
      )}
      {hasGone && (
        <>
          <TextField
            label={t.field}
            inputMode="numeric"
            autoComplete="one-time-code"
            autoFocus
            value={typed}
            error={isShort ? t.short : trying.problem}
            onChange={({ target }) => setTyped(target.value)}
          />
          <Button type="submit" busy={trying.busy}>
            {t.check}
          </Button>
        </>
      )}
      <Problem text={asking.problem} />
      <Button variant={hasGone ? "quiet" : "primary"} busy={asking.busy} onClick={ask}>
        {hasGone ? t.again : t.send}
      </Button>
    </form>
  );
}

function mayArrive(outcome: CodeSent["outcome"]): boolean {
  return outcome === "sent" || outcome === "unknown";
}
