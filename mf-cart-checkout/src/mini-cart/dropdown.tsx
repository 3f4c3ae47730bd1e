import {
  type ReactElement,
  type ReactNode,
  type RefObject,
  useEffectEvent,
  useLayoutEffect,
  useRef,
} from "react";
import styles from "./dropdown.module.css";
import { type Placing, placeDropdown } from "./place-dropdown";

/** How a page marks the control that nothing may cover, such as Add to Cart. */
const KEEP_CLEAR = "[data-keep-clear]";
const MARGIN = 8;

interface DropdownProps {
  label: string;
  /** The button in the header that opened it. */
  button: RefObject<HTMLElement | null>;
  /** The caller then stops rendering it. */
  onClose(): void;
  children: ReactNode;
}

/** Hangs from the header and is not modal. It is a `<dialog>`, so that Back closes it. */
export function Dropdown({ label, button, onClose, children }: DropdownProps): ReactElement {
  const element = useRef<HTMLDialogElement>(null);
  const close = useEffectEvent(onClose);

  useLayoutEffect(() => {
    const [dialog, opener] = [element.current, button.current];
    if (!dialog || !opener) return;
    const listening = new AbortController();
    const { signal } = listening;
    const closeIfOutside = ({ target }: Event): void => {
      const isOwn = [dialog, opener].some((one) => one.contains(target as Node));
      if (!isOwn && !(target as Element).closest(KEEP_CLEAR)) close();
    };

    dialog.show();
    let side = place(dialog, opener);
    addEventListener("resize", () => (side = place(dialog, opener)), { signal });
    // It gives way to a button that scrolls up to it, and does not jump about.
    addEventListener("scroll", () => place(dialog, opener, side) === side || close(), { signal });
    document.addEventListener("pointerdown", closeIfOutside, { signal });
    document.addEventListener("focusin", closeIfOutside, { signal });
    document.addEventListener("keydown", ({ key }) => key === "Escape" && close(), { signal });
    return () => {
      listening.abort();
      const hadFocus = dialog.contains(document.activeElement);
      dialog.close();
      if (hadFocus) opener.focus({ preventScroll: true });
    };
  }, [button]);

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Enter on a link is a click too
    <dialog
      ref={element}
      aria-label={label}
      className={styles.dropdown}
      onClose={({ currentTarget }) => currentTarget.open || onClose()}
      onClick={({ target }) => (target as Element).closest("a") && onClose()}
    >
      {children}
    </dialog>
  );
}

/** Says which side has room, and moves the dialog there unless it must stay on another. */
function place(dialog: HTMLElement, opener: HTMLElement, only?: Placing["side"]): Placing["side"] {
  const bar = (opener.closest("nav") ?? opener).getBoundingClientRect();
  const right = bar.right - MARGIN;
  const space = {
    top: bar.bottom + MARGIN,
    right,
    bottom: innerHeight - MARGIN,
    left: right - dialog.offsetWidth,
  };
  const clear = document.querySelector(KEEP_CLEAR)?.getBoundingClientRect();
  const { side, top, left, maxHeight } = placeDropdown(space, clear);
  if (side === (only ?? side)) {
    Object.assign(dialog.style, {
      top: `${top}px`,
      left: `${left}px`,
      maxHeight: `${maxHeight}px`,
    });
  }
  return side;
}
