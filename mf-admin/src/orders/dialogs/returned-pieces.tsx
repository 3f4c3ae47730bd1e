import type { AdminOrderLine } from "poshak/shared/contracts/admin-orders";
import { Checkbox } from "poshak/shared/ui/choice";
import type { ReactElement } from "react";
import { PieceStepper } from "../form/piece-stepper";
import { ItemList, ItemRow } from "../item-row";
import { itemName } from "../wording";

export interface ReturnedPiece {
  line: AdminOrderLine;
  quantity: number;
  restock: boolean;
}

interface ReturnedPiecesProps {
  pieces: ReturnedPiece[];
  onChange(pieces: ReturnedPiece[]): void;
}

/** How many of each line came back, and whether they can be sold again. */
export function ReturnedPieces({ pieces, onChange }: ReturnedPiecesProps): ReactElement {
  const update = (piece: ReturnedPiece, change: Partial<ReturnedPiece>): void =>
    onChange(pieces.map((other) => (other === piece ? { ...piece, ...change } : other)));
  return (
    <ItemList label="Coming back">
      {pieces.map((piece) => {
        const { line } = piece;
        const most = line.quantity - line.returned;
        return (
          <ItemRow
            key={line.id}
            item={line}
            detail={`${line.colour} · ${line.size} · ${most} sent`}
          >
            <PieceStepper
              label={`Returned of ${itemName(line)}`}
              value={piece.quantity}
              most={most}
              onChange={(quantity) => update(piece, { quantity })}
            />
            {piece.quantity > 0 && (
              <Checkbox
                label="Damaged: write off"
                checked={!piece.restock}
                onChange={({ target }) => update(piece, { restock: !target.checked })}
              />
            )}
          </ItemRow>
        );
      })}
    </ItemList>
  );
}
