import type { AriaAttributes, ReactElement, ReactNode } from "react";
import styles from "./field-notes.module.css";

export interface Notes {
  hint?: ReactNode;
  error?: string;
}

/** Ties a control to the `FieldNotes` with the same id. */
export function notesAttributes(id: string, { hint, error }: Notes): AriaAttributes {
  const described = [error && `${id}-error`, hint && `${id}-hint`].filter(Boolean).join(" ");
  return { "aria-invalid": error ? true : undefined, "aria-describedby": described || undefined };
}

export function FieldNotes({ id, hint, error }: Notes & { id: string }): ReactElement {
  return (
    <>
      {error && (
        <p id={`${id}-error`} role="alert" className={styles.error}>
          {error}
        </p>
      )}
      {hint && (
        <p id={`${id}-hint`} className={styles.hint}>
          {hint}
        </p>
      )}
    </>
  );
}
