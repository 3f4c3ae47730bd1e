import clsx from "clsx";
import { Button } from "poshak/shared/ui/button";
import { Dialog } from "poshak/shared/ui/dialog";
import { Notice } from "poshak/shared/ui/notice";
import { type ReactElement, type ReactNode, useEffect, useRef } from "react";
import type { FieldValues } from "react-hook-form";
import { ClashNotice } from "./clash-notice";
import styles from "./form.module.css";
import type { AdminForm } from "./use-admin-form";
import { agreesToDiscard, useLeaveWarning } from "./use-leave-warning";

interface FormProps<Values extends FieldValues, Output> {
  form: AdminForm<Values, Output>;
  submitLabel: string;
  /** For a form that is the whole page: its button stays in reach. */
  long?: boolean;
  /** Leaving does not ask first, because nothing typed here is work. */
  disposable?: boolean;
  /** A success leads to another page, and the form must not be sent again on the way there. */
  leaves?: boolean;
  /** Further buttons, beside the one that submits. */
  actions?: ReactNode;
  className?: string;
  children: ReactNode;
}

/** Stacks its fields, and shows any problem that belongs to none of them. */
export function Form<Values extends FieldValues, Output>(
  props: FormProps<Values, Output>,
): ReactElement {
  const {
    form,
    submitLabel,
    long = false,
    disposable,
    leaves,
    actions,
    className,
    children,
  } = props;
  const { errors, isSubmitting, isSubmitSuccessful, isDirty } = form.formState;
  const busy = isSubmitting || (leaves === true && isSubmitSuccessful);
  const notice = useRef<HTMLDivElement>(null);
  useLeaveWarning(!disposable && isDirty && !busy);
  useEffect(() => {
    if (errors.root) notice.current?.scrollIntoView({ block: "nearest" });
  }, [errors.root]);

  return (
    <form
      method="post"
      noValidate
      onSubmit={busy ? (event) => event.preventDefault() : form.submit}
      className={clsx(styles.form, className)}
    >
      {children}
      <div className={clsx(styles.footer, long && styles.sticky)}>
        {form.clash && <ClashNotice clash={form.clash} />}
        {errors.root && (
          <Notice ref={notice} tone="danger" role="alert">
            {errors.root.message}
          </Notice>
        )}
        <div className={styles.actions}>
          {long && isDirty && <span className={styles.unsaved}>Unsaved changes</span>}
          {actions}
          <Button type="submit" busy={busy}>
            {submitLabel}
          </Button>
        </div>
      </div>
    </form>
  );
}

/** A short form in a dialog, which is open while it is rendered. */
export function FormDialog<Values extends FieldValues, Output>(
  props: FormProps<Values, Output> & { title: string; onClose(): void },
): ReactElement {
  const { title, onClose, ...form } = props;
  const { isDirty } = props.form.formState;
  const mayClose = (): boolean => !isDirty || agreesToDiscard();
  return (
    <Dialog title={title} closeLabel="Close" mayClose={mayClose} onClose={onClose}>
      <Form {...form} />
    </Dialog>
  );
}

/** Fields side by side where there is room. */
export function FieldRow({ children }: { children: ReactNode }): ReactElement {
  return <div className={styles.row}>{children}</div>;
}
