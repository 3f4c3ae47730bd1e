import { lineKey } from "poshak/shared/cart/line";
import { OrderLine, OrderLineList } from "poshak/shared/ui/order-line";
import type { ReactElement } from "react";
import { PieceQuantity } from "../buy-now/piece-quantity";
import { LineNotes } from "../lines/line-notes";
import { rowKey } from "../lines/row-key";
import { useMessages } from "../messages/use-messages";
import type { Checkout } from "./use-checkout";

export function OrderLines({ checkout }: { checkout: Checkout }): ReactElement {
  const { line: t, term } = useMessages();
  const { lines, piece, check, refusal } = checkout;
  return (
    <OrderLineList>
      {lines.map((line) => (
        <OrderLine
          key={rowKey(line, lines)}
          picture={line.imageUrl}
          name={line.name}
          details={[line.color && term(line.color), t.size(line.size)]}
          quantity={line.quantity}
          unitPrice={line.price}
        >
          {piece && line.stock > 0 && <PieceQuantity line={line} piece={piece} />}
          <LineNotes
            line={line}
            setQuantity={piece?.setQuantity}
            oldPrice={piece?.firstPrice ?? check.oldPrices[lineKey(line)]}
            refusal={refusal?.lines[lineKey(line)]}
          />
        </OrderLine>
      ))}
    </OrderLineList>
  );
}
