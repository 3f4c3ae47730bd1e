import { MAX_ORDER_SEARCH } from "@poshak/admin-contracts/orders";
import { toLatinDigits } from "poshak/shared/contracts/phone";
import { Button } from "poshak/shared/ui/button";
import { TextField } from "poshak/shared/ui/field";
import {
  type ReactElement,
  type RefObject,
  type SyntheticEvent,
  useLayoutEffect,
  useState,
} from "react";
import styles from "./scan.module.css";

interface CodeFieldProps {
  field: RefObject<HTMLInputElement | null>;
  onCode(code: string): void;
}

/** Takes what a scanner or a person types. It is not controlled, so no redraw can drop a key. */
export function CodeField({ field, onCode }: CodeFieldProps): ReactElement {
  // A phone's keyboard would cover the parcel, so it opens only when the field is tapped.
  const [isTyping, setTyping] = useState(false);

  // Before the screen is seen, or a scanner would lose the start of its first code.
  useLayoutEffect(() => {
    // Wherever the focus has gone, a scanner's Enter must never press a button.
    function catchKey(event: KeyboardEvent): void {
      const isText = /^\S$/u.test(event.key);
      const isShortcut = event.ctrlKey || event.metaKey;
      if (!field.current || !isText || isShortcut || document.querySelector("dialog[open]")) return;
      field.current.focus();
      typeInLatin(event, field.current);
    }
    field.current?.focus();
    addEventListener("keydown", catchKey);
    return () => removeEventListener("keydown", catchKey);
  }, [field]);

  function submit(event: SyntheticEvent<HTMLFormElement>): void {
    event.preventDefault();
    const code = toLatinDigits(field.current?.value ?? "").trim();
    event.currentTarget.reset();
    setTyping(false);
    field.current?.focus();
    if (code) onCode(code);
  }

  return (
    <form method="post" className={styles.code} onSubmit={submit}>
      <TextField
        ref={field}
        label="Scan or type a code"
        placeholder="Such as 1001 or 1001-X1"
        maxLength={MAX_ORDER_SEARCH}
        inputMode={isTyping ? "text" : "none"}
        enterKeyHint="go"
        autoComplete="off"
        autoCapitalize="characters"
        spellCheck={false}
        onPointerDown={() => setTyping(true)}
      />
      <Button type="submit" variant="secondary">
        Find
      </Button>
    </form>
  );
}

/** A scanner presses keys, which a Bangla layout turns into Bangla letters. No code has those. */
function typeInLatin(event: KeyboardEvent, input: HTMLInputElement): void {
  const [, letter] = /^Key([A-Z])$/.exec(event.code) ?? [];
  if (!letter || !/\p{Script=Bengali}/u.test(event.key)) return;
  event.preventDefault();
  input.setRangeText(letter, input.selectionStart ?? 0, input.selectionEnd ?? 0, "end");
}
