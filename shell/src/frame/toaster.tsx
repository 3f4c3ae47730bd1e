import { Check, CircleAlert } from "lucide-react";
import { type ReactElement, useEffect, useState } from "react";
import { createPortal } from "react-dom";
import { resolveValue, useToaster } from "react-hot-toast/headless";
import styles from "./toaster.module.css";

/** The library itself holds at most 20 toasts, and keeps a loading one until it is dismissed. */
const DURATIONS = { success: { duration: 2000 }, error: { duration: 4000 } };

export function Toaster(): ReactElement {
  const { toasts } = useToaster(DURATIONS);
  const shown = toasts.filter(({ visible }) => visible);
  const dialog = useTopDialog(shown.length > 0);
  const stack = (
    <div aria-live="polite" className={styles.stack} data-part={dialog && "shell"}>
      {shown.map((toast) => (
        <div key={toast.id} role="status" data-toast={toast.type} className={styles.toast}>
          {toast.type === "success" && <Check size={18} />}
          {toast.type === "error" && <CircleAlert size={18} />}
          <div>{resolveValue(toast.message, toast)}</div>
        </div>
      ))}
    </div>
  );
  return dialog ? createPortal(stack, dialog) : stack;
}

/**
 * A modal covers and silences everything outside it, so toasts have to move into it. There they are
 * marked as the shell's, which keeps its remote's plain styles off them.
 */
function useTopDialog(needed: boolean): Element | undefined {
  const [dialog, setDialog] = useState<Element>();
  useEffect(() => {
    if (!needed) return setDialog(undefined);
    const find = (): void => setDialog([...document.querySelectorAll("dialog[open]")].pop());
    const observer = new MutationObserver(find);
    observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ["open"] });
    find();
    return () => observer.disconnect();
  }, [needed]);
  return dialog;
}
