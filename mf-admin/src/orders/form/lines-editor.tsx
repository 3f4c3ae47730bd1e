import { Trash2 } from "lucide-react";
import { IconButton } from "poshak/shared/ui/icon-button";
import type { ReactElement } from "react";
import { ItemList, ItemRow } from "../item-row";
import { itemName, taka } from "../wording";
import type { ChosenLine } from "./chosen-lines";
import { ItemPicker } from "./item-picker";
import { PieceStepper } from "./piece-stepper";

interface LinesEditorProps {
  label: string;
  addLabel: string;
  orderId?: number | undefined;
  lines: ChosenLine[];
  onChange(lines: ChosenLine[]): void;
}

export function LinesEditor(props: LinesEditorProps): ReactElement {
  const { label, addLabel, orderId, lines, onChange } = props;

  function setQuantity({ sizeId }: ChosenLine, quantity: number): void {
    const changed = lines.map((line) => (line.sizeId === sizeId ? { ...line, quantity } : line));
    onChange(changed.filter((line) => line.quantity > 0));
  }

  function add(size: Omit<ChosenLine, "quantity">): void {
    const line = lines.find(({ sizeId }) => sizeId === size.sizeId);
    if (line) setQuantity(line, line.quantity + 1);
    else onChange([...lines, { ...size, quantity: 1 }]);
  }

  return (
    <>
      <ItemList label={label}>
        {lines.map((line) => (
          <ItemRow
            key={line.sizeId}
            item={line}
            detail={`${line.colour} · ${line.size}`}
            end={taka(line.unitPrice * line.quantity)}
          >
            <PieceStepper
              label={`Quantity of ${itemName(line)}`}
              value={line.quantity}
              onChange={(quantity) => setQuantity(line, quantity)}
            />
            <IconButton label={`Remove ${itemName(line)}`} onClick={() => setQuantity(line, 0)}>
              <Trash2 size={18} />
            </IconButton>
          </ItemRow>
        ))}
      </ItemList>
      <ItemPicker label={addLabel} orderId={orderId} onPick={add} />
    </>
  );
}
