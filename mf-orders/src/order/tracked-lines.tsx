import type { TrackedLine } from "poshak/shared/api/orders";
import { OrderLine, OrderLineList } from "poshak/shared/ui/order-line";
import type { ReactElement } from "react";
import { useMessages } from "../messages/use-messages";

export function TrackedLines({ lines }: { lines: TrackedLine[] }): ReactElement {
  const { items: t, term } = useMessages();
  return (
    <OrderLineList>
      {lines.map(({ colour, size, ...line }, position) => (
        <OrderLine
          // biome-ignore lint/suspicious/noArrayIndexKey: lines have no id and never move
          key={position}
          {...line}
          details={[colour && term(colour), size && t.size(size)]}
        />
      ))}
    </OrderLineList>
  );
}
