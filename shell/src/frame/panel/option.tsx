import { ChevronRight } from "lucide-react";
import { type PointerEvent, type ReactElement, useRef } from "react";
import styles from "./panel.module.css";

/** Long enough for a pointer to cross other options on its way to the next column. */
const HOVER_INTENT_MS = 120;

interface OptionProps {
  label: string;
  selected: boolean;
  onHover(): void;
  onChoose(button: HTMLElement): void;
}

/** A menu or a category, which fills the next column when hovered, tapped or pressed. */
export function Option({ label, selected, onHover, onChoose }: OptionProps): ReactElement {
  const intent = useRef<number>(undefined);
  const startIntent = ({ pointerType }: PointerEvent): void => {
    if (pointerType !== "mouse") return;
    intent.current ??= window.setTimeout(onHover, HOVER_INTENT_MS);
  };
  const endIntent = (): void => {
    clearTimeout(intent.current);
    intent.current = undefined;
  };
  return (
    <li>
      <button
        type="button"
        aria-current={selected}
        className={styles.option}
        onPointerMove={startIntent}
        onPointerLeave={endIntent}
        onClick={({ currentTarget }) => onChoose(currentTarget)}
      >
        <span>{label}</span>
        <ChevronRight size={16} />
      </button>
    </li>
  );
}
