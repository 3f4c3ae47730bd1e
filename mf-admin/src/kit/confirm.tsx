import { Button, type ButtonLook } from "poshak/shared/ui/button";
import { Dialog } from "poshak/shared/ui/dialog";
import { type ReactElement, type ReactNode, useState } from "react";
import styles from "./form.module.css";
import { useAction } from "./use-action";

interface Confirmation {
  /** The question: "Delete this sale?" */
  title: string;
  /** What will happen. */
  text: string;
  confirmLabel: string;
  doneMessage?: string;
  /** Once it resolves, the page's data is reloaded and the dialog closes. */
  onConfirm(): Promise<unknown>;
}

function ConfirmDialog(props: Confirmation & { onClose(): void }): ReactElement {
  const { title, text, confirmLabel, doneMessage, onConfirm, onClose } = props;
  const { run, busy } = useAction();
  return (
    <Dialog title={title} closeLabel="Close" onClose={onClose}>
      <div className={styles.form}>
        <p>{text}</p>
        <div className={styles.actions}>
          <Button variant="secondary" onClick={onClose}>
            Go back
          </Button>
          <Button
            busy={busy}
            onClick={async () => (await run(onConfirm, doneMessage)) && onClose()}
          >
            {confirmLabel}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}

/** A button that asks before it acts. */
export function ConfirmButton(
  props: Confirmation & ButtonLook & { children: ReactNode },
): ReactElement {
  const { variant = "danger", size = "small", block, children, ...confirmation } = props;
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button variant={variant} size={size} block={block} onClick={() => setAsking(true)}>
        {children}
      </Button>
      {asking && <ConfirmDialog {...confirmation} onClose={() => setAsking(false)} />}
    </>
  );
}
