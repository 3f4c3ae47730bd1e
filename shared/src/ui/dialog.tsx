import clsx from "clsx";
import { X } from "lucide-react";
import { type ReactElement, type ReactNode, useId, useLayoutEffect, useRef } from "react";
import styles from "./dialog.module.css";
import { IconButton } from "./icon-button";
import { VisuallyHidden } from "./visually-hidden";

interface DialogProps {
  title: string;
  /** Keeps the title for screen readers, and floats the close button over the content. */
  hideTitle?: boolean;
  closeLabel: string;
  /** Escape, Back, the backdrop or the close button. The caller then stops rendering it. */
  onClose(): void;
  /** Asked before any of those. If it says no, the dialog stays. */
  mayClose?(): boolean;
  /** `center` is a bottom sheet on phones. Set `--dialog-width` and `--dialog-padding` to taste. */
  placement?: "center" | "left" | "right" | "full";
  className?: string;
  children: ReactNode;
}

/** A modal that is open for as long as it is rendered, and then gives the focus back. */
export function Dialog(props: DialogProps): ReactElement {
  const { title, hideTitle, closeLabel, mayClose, onClose, placement = "center" } = props;
  const dialog = useRef<HTMLDialogElement>(null);
  const pressedBackdrop = useRef(false);
  const titleId = useId();
  useLayoutEffect(() => (dialog.current ? showModal(dialog.current) : undefined), []);

  const close = (): void => {
    if (mayClose?.() === false) {
      if (!dialog.current?.open) dialog.current?.showModal();
    } else onClose();
  };

  const heading = (
    <h2 id={titleId} className={styles.title}>
      {title}
    </h2>
  );
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape is the keyboard's backdrop click
    <dialog
      ref={dialog}
      aria-labelledby={titleId}
      className={clsx(styles.dialog, styles[placement], props.className)}
      onCancel={(event) => {
        if (!mayClose || !event.cancelable || event.target !== dialog.current) return;
        event.preventDefault();
        close();
      }}
      onClose={({ target, currentTarget }) => {
        if (target === currentTarget && !currentTarget.open) close();
      }}
      onMouseDown={({ target }) => {
        pressedBackdrop.current = target === dialog.current;
      }}
      onClick={({ target }) => {
        if (pressedBackdrop.current && target === dialog.current) close();
      }}
    >
      {/* The focus starts here, at the title, and not on the close button. */}
      <div tabIndex={-1} className={hideTitle ? styles.floating : styles.header}>
        {hideTitle ? <VisuallyHidden>{heading}</VisuallyHidden> : heading}
        <IconButton label={closeLabel} variant={hideTitle ? "raised" : "plain"} onClick={close}>
          <X size={22} />
        </IconButton>
      </div>
      <div className={styles.body}>{props.children}</div>
    </dialog>
  );
}

function showModal(dialog: HTMLDialogElement): () => void {
  const { style, clientWidth } = document.documentElement;
  // The padding takes the place of the scrollbar, so that the page behind does not move.
  style.paddingRight ||= `${Math.max(0, window.innerWidth - clientWidth)}px`;
  style.overflow = "hidden";
  dialog.showModal();
  return () => {
    dialog.close();
    if (document.querySelector("dialog[open]")) return;
    style.overflow = "";
    style.paddingRight = "";
  };
}
