import type { AdminOrderLine } from "@poshak/admin-contracts/orders";
import { Badge } from "poshak/shared/ui/badge";
import type { ReactElement } from "react";
import { Panel } from "../../kit/layout";
import { OrderAmounts } from "../amounts";
import { ItemList, ItemRow } from "../item-row";
import { taka } from "../wording";
import { DialogButton } from "./dialog-button";
import type { OrderDesk } from "./use-order-desk";

export function ItemsPanel({ desk }: { desk: OrderDesk }): ReactElement {
  const actions = (
    <>
      <DialogButton desk={desk} opens="items" action="edit" variant="quiet">
        Edit
      </DialogButton>
      <DialogButton desk={desk} opens="adjust" action="adjust" variant="quiet">
        Adjust charges
      </DialogButton>
    </>
  );
  return (
    <Panel title="Items" actions={actions}>
      <ItemList label="Items">{desk.order.lines.map(lineRow)}</ItemList>
      <OrderAmounts order={desk.order} />
    </Panel>
  );
}

function lineRow(line: AdminOrderLine): ReactElement {
  const restocked = line.returned - line.writtenOff;
  const marks = [
    line.exchange > 0 && "Replacement",
    restocked > 0 && `${restocked} restocked`,
    line.writtenOff > 0 && `${line.writtenOff} written off`,
  ].filter((mark) => mark !== false);
  return (
    <ItemRow
      key={line.id}
      item={line}
      detail={`${line.colour} · ${line.size} · ${line.quantity} × ${taka(line.unitPrice)}`}
      end={taka((line.quantity - line.returned) * line.unitPrice)}
    >
      {marks.length > 0 && marks.map((mark) => <Badge key={mark}>{mark}</Badge>)}
    </ItemRow>
  );
}
