import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp } from "lucide-react";
import { IconButton } from "poshak/shared/ui/icon-button";
import type { ReactElement } from "react";

interface MoveButtonsProps {
  /** What is moved, for the buttons' labels. */
  name: string;
  index: number;
  count: number;
  sideways?: boolean;
  onMove(from: number, to: number): void;
}

/** Orders a list by touch and keyboard alike. */
export function MoveButtons(props: MoveButtonsProps): ReactElement {
  const { name, index, count, sideways, onMove } = props;
  const [Earlier, Later] = sideways ? [ArrowLeft, ArrowRight] : [ArrowUp, ArrowDown];
  return (
    <>
      <IconButton
        label={`Move ${name} earlier`}
        disabled={index === 0}
        onClick={() => onMove(index, index - 1)}
      >
        <Earlier size={18} />
      </IconButton>
      <IconButton
        label={`Move ${name} later`}
        disabled={index === count - 1}
        onClick={() => onMove(index, index + 1)}
      >
        <Later size={18} />
      </IconButton>
    </>
  );
}

export function moved<Item>(items: Item[], from: number, to: number): Item[] {
  const reordered = [...items];
  reordered.splice(to, 0, ...reordered.splice(from, 1));
  return reordered;
}
