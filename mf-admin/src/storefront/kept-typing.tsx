import { attempt, parseText } from "poshak/internal/storage/stored-text";
import { Button } from "poshak/shared/ui/button";
import { Notice } from "poshak/shared/ui/notice";
import { type ReactElement, useEffect, useEffectEvent, useState } from "react";
import type { FieldValues } from "react-hook-form";
import type { AdminForm } from "../kit/use-admin-form";

/**
 * Keeps a form's unsaved changes for as long as the tab lives, and brings them back. A phone
 * reloads a page without asking, as when its gallery has taken the memory.
 */
export function KeptTyping<Values extends FieldValues, Output>(props: {
  form: AdminForm<Values, Output>;
  /** Unique to the form and to who is signed in. */
  name: string;
}): ReactElement | null {
  const { form } = props;
  const key = `admin-typing:${props.name}`;
  const { isDirty, defaultValues: base } = form.formState;
  const [kept] = useState(() => attempt(() => sessionStorage.getItem(key), null));
  const [restored, setRestored] = useState<{ clashes: boolean }>();

  const restore = useEffectEvent((text: string) => {
    const versions = parseText(text) as { base: Values; mine: Values };
    const { merged, clashes } = form.merge({ ...versions, theirs: base as Values });
    form.reset(merged, { keepDefaultValues: true });
    setRestored({ clashes: clashes.length > 0 });
  });
  useEffect(() => void (kept && restore(kept)), [kept]);

  const typed = isDirty && JSON.stringify({ base, mine: form.watch() });
  useEffect(() => {
    if (!typed) return attempt(() => sessionStorage.removeItem(key), undefined);
    attempt(() => sessionStorage.setItem(key, typed), undefined);
    return undefined;
  }, [key, typed]);

  // Once they are saved or discarded, later changes are new ones.
  const [wasDirty, setWasDirty] = useState(isDirty);
  if (wasDirty !== isDirty) {
    setWasDirty(isDirty);
    if (!isDirty) setRestored(undefined);
  }

  if (!restored || !isDirty) return null;
  return (
    <Notice role="status" tone={restored.clashes ? "warning" : "neutral"}>
      <p>
        Your unsaved changes are back.
        {restored.clashes && " Saving them will replace some that were made elsewhere meanwhile."}
      </p>
      <Button variant="quiet" size="small" onClick={() => form.reset()}>
        Discard them
      </Button>
    </Notice>
  );
}
