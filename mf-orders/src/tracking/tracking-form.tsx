import { usePage } from "poshak/shared/runtime/page-context";
import { Button } from "poshak/shared/ui/button";
import { TextField } from "poshak/shared/ui/field";
import { type ReactElement, type SubmitEvent, useState } from "react";
import { useHref, useNavigate } from "react-router-dom";
import { useMessages } from "../messages/use-messages";
import type { Lookup } from "../order/look-up";
import { trackingPath } from "../order/tracking-path";
import styles from "./tracking-form.module.css";

/** A search form, so it also works with no JavaScript. */
export function TrackingForm({ shown }: { shown: Lookup }): ReactElement {
  const t = useMessages().tracking;
  const { reload } = usePage();
  const navigate = useNavigate();
  // Typing and waiting belong to the result on screen, and end when the next one comes.
  const [entry, setEntry] = useState<{ over: Lookup; text: string; busy: boolean }>();
  const { text, busy } = entry?.over === shown ? entry : { text: shown.trackingId, busy: false };

  function track(event: SubmitEvent): void {
    event.preventDefault();
    const trackingId = text.trim();
    if (!trackingId) return;
    setEntry({ over: shown, text, busy: true });
    if (trackingId === shown.trackingId) void reload();
    else navigate(trackingPath(trackingId));
  }

  return (
    <form action={useHref("/order-tracking")} onSubmit={track} className={styles.form}>
      <TextField
        name="trackingId"
        label={t.field}
        placeholder={t.field}
        hideLabel
        value={text}
        onChange={({ target }) => setEntry({ over: shown, text: target.value, busy })}
        autoComplete="off"
        autoCapitalize="characters"
        spellCheck={false}
        maxLength={100}
      />
      <Button type="submit" busy={busy}>
        {busy ? t.busy : t.track}
      </Button>
    </form>
  );
}
