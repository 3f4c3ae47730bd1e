import type { ChangeOf } from "@poshak/admin-contracts/order-changes";
import type { AdminOrderLine } from "@poshak/admin-contracts/orders";
import { Checkbox } from "poshak/shared/ui/choice";
import type { ReactElement } from "react";
import { Muted } from "../../kit/layout";
import { PieceStepper } from "../form/piece-stepper";
import { ItemList, ItemRow } from "../item-row";
import { itemName } from "../wording";

export interface ReturnedPiece {
  line: AdminOrderLine;
  quantity: number;
  /** How many of `quantity` are written off. */
  damaged: number;
}

export function toReturned(piece: ReturnedPiece): ChangeOf<"return">["returned"] {
  const { line, quantity, damaged } = piece;
  return [
    { lineId: line.id, quantity: quantity - damaged, restock: true },
    { lineId: line.id, quantity: damaged, restock: false },
  ].filter((part) => part.quantity > 0);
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
              onChange={(quantity) =>
                update(piece, { quantity, damaged: Math.min(piece.damaged, quantity) })
              }
            />
            {piece.quantity > 0 && (
              <Checkbox
                label="Damaged: write off"
                checked={piece.damaged > 0}
                onChange={({ target }) => update(piece, { damaged: Number(target.checked) })}
              />
            )}
            {piece.quantity > 1 && piece.damaged > 0 && (
              <>
                <PieceStepper
                  label={`Damaged of ${itemName(line)}`}
                  value={piece.damaged}
                  most={piece.quantity}
                  onChange={(damaged) => update(piece, { damaged })}
                />
                <Muted>{`${piece.damaged} written off, ${piece.quantity - piece.damaged} back in stock`}</Muted>
              </>
            )}
          </ItemRow>
        );
      })}
    </ItemList>
  );
}
