import { ChevronDown } from "lucide-react";
import { type ReactElement, useRef, useState } from "react";
import { useLocation } from "react-router-dom";
import { useMessages } from "../../messages/use-messages";
import { Dropdown } from "../../mini-cart/dropdown";
import { MiniCart } from "../../mini-cart/mini-cart";
import styles from "./view.module.css";

export default function MiniCartButton(): ReactElement {
  const t = useMessages();
  const button = useRef<HTMLButtonElement>(null);
  const entry = useLocation().key;
  const [openedAt, setOpenedAt] = useState<string>();
  const isOpen = openedAt === entry;
  const close = (): void => setOpenedAt(undefined);
  // Back must not find it open again.
  if (openedAt !== undefined && !isOpen) close();

  return (
    <>
      <button
        ref={button}
        type="button"
        aria-label={t.miniCart.toggle}
        aria-haspopup="dialog"
        aria-expanded={isOpen}
        className={styles.toggle}
        onClick={() => setOpenedAt(isOpen ? undefined : entry)}
      >
        <span className={styles.label}>{t.cart.title}</span>
        <ChevronDown size={18} />
      </button>
      {isOpen && (
        <Dropdown label={t.miniCart.title} button={button} onClose={close}>
          <MiniCart onClose={close} />
        </Dropdown>
      )}
    </>
  );
}
