import { useStore } from "poshak/shared/runtime/stored";
import { Button, LinkButton } from "poshak/shared/ui/button";
import { type ComponentProps, type ReactElement, useEffect } from "react";
import type { CartCheck } from "../lines/use-cart-check";
import { useMessages } from "../messages/use-messages";
import { ActionNotice } from "../summary/action-notice";
import { endAttempt, unansweredKey } from "./attempt";
import styles from "./attempt-notice.module.css";
import { type Finding, finding, forgetFinding } from "./finding";

const TONES = {
  placed: "success",
  "placed-as-sent": "warning",
  cancelled: "warning",
  "not-placed": "warning",
  unknowable: "warning",
} as const satisfies Record<Finding["kind"], string>;

/** What is known of an order that got no answer. The cart's check does the asking. */
export function AttemptNotice({ check }: { check: CartCheck }): ReactElement | null {
  const t = useMessages().attempt;
  const key = useStore(unansweredKey);
  const found = useStore(finding);
  if (key && found?.kind !== "unknowable") return <Doubt check={check} />;
  if (!found) return null;

  function dismiss(): void {
    if (key) endAttempt(key);
    forgetFinding();
  }

  const { kind, trackingId } = found;
  return (
    <Announcement tone={TONES[kind]} text={t.found[kind]}>
      {trackingId && (
        <p className={styles.id}>
          <span>{t.trackingId}</span> <strong translate="no">{trackingId}</strong>
        </p>
      )}
      {trackingId && (
        <LinkButton
          to={`/order-tracking?trackingId=${encodeURIComponent(trackingId)}`}
          variant="quiet"
          size="small"
        >
          {t.track}
        </LinkButton>
      )}
      <Button variant="quiet" size="small" onClick={dismiss}>
        {t.dismiss}
      </Button>
    </Announcement>
  );
}

function Doubt({ check: { run, loading } }: { check: CartCheck }): ReactElement {
  const t = useMessages();
  useEffect(() => {
    window.addEventListener("online", run);
    return () => window.removeEventListener("online", run);
  }, [run]);
  return (
    <Announcement tone="warning" text={loading ? t.attempt.asking : t.attempt.unknown}>
      <Button variant="quiet" size="small" busy={loading} onClick={run}>
        {t.retry}
      </Button>
    </Announcement>
  );
}

/** Takes the focus as it appears, since the button that was pressed may be a screen away. */
function Announcement(props: ComponentProps<typeof ActionNotice>): ReactElement {
  return (
    <div ref={focus} tabIndex={-1} className={styles.announcement}>
      <ActionNotice role="alert" {...props} />
    </div>
  );
}

function focus(element: HTMLElement | null): void {
  element?.focus();
}
