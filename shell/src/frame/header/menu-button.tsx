import { Menu } from "lucide-react";
import { type ReactElement, useState } from "react";
import { toast } from "react-hot-toast/headless";
import { useMessages } from "../../messages/use-messages";
import styles from "./header.module.css";

const loadPanel = (): Promise<typeof import("../panel/panel")> => import("../panel/panel");

export function MenuButton(): ReactElement {
  const messages = useMessages();
  const [code, setCode] = useState<Awaited<ReturnType<typeof loadPanel>>>();
  const [open, setOpen] = useState(false);

  const show = (): void => {
    setOpen(true);
    loadPanel().then(setCode, () => {
      setOpen(false);
      toast.error(messages.host.failedText);
    });
  };
  // A failure here is met again, and reported, by the click.
  const warmUp = (): void => void loadPanel().catch(() => {});

  return (
    <>
      <button
        type="button"
        data-early
        aria-haspopup="dialog"
        aria-expanded={open}
        aria-busy={(open && !code) || undefined}
        className={styles.action}
        onPointerEnter={warmUp}
        onFocus={warmUp}
        onClick={show}
      >
        <Menu size={22} />
        <span className={styles.label}>{messages.header.menu}</span>
      </button>
      {open && code && <code.Panel onClose={() => setOpen(false)} />}
    </>
  );
}
