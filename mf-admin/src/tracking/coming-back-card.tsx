import type { AdminOrder } from "@poshak/admin-contracts/orders";
import { linesIn } from "@poshak/admin-contracts/parcel";
import type { ToCount } from "@poshak/admin-contracts/tracking";
import { formatDate } from "poshak/shared/text/date";
import { Badge } from "poshak/shared/ui/badge";
import { LinkButton } from "poshak/shared/ui/button";
import type { ReactElement } from "react";
import { Actions, Muted, Panel } from "../kit/layout";
import { ItemList, ItemRow } from "../orders/item-row";
import { taka } from "../orders/wording";
import { CountActions } from "./count-actions";
import { whatHappened } from "./wording";

interface ComingBackCardProps extends ToCount {
  order: AdminOrder;
  /** The order's page shows its pieces already, and needs no link to itself. */
  isOnItsOrder?: boolean;
}

export function ComingBackCard(props: ComingBackCardProps): ReactElement | null {
  const { order, isOnItsOrder, ...item } = props;
  const parcel = order.parcels.find(({ exchange }) => exchange === item.exchange);
  if (!parcel) return null;
  const facts = [order.name, parcel.consignment, formatDate(item.since, "en")];
  return (
    <Panel title={`Parcel ${parcel.number}`} actions={<Whereabouts {...item} />}>
      {!isOnItsOrder && <Muted>{facts.filter(Boolean).join(" · ")}</Muted>}
      <p>{whatHappened(item, parcel, order)}</p>
      {parcel.exchange > 0 && (
        <Muted>
          This is a replacement. The pieces that it replaced were taken back with the exchange, so
          do not count those again.
        </Muted>
      )}
      {!isOnItsOrder && (
        <ItemList label="Sent">
          {linesIn(parcel, order.lines).map((line) => (
            <ItemRow
              key={line.id}
              item={line}
              detail={`${line.colour} · ${line.size} · ${line.quantity - line.returned} sent`}
              end={taka(line.unitPrice)}
            />
          ))}
        </ItemList>
      )}
      <Actions>
        <CountActions item={item} order={order} parcel={parcel} />
        {!isOnItsOrder && (
          <LinkButton to={`/admin/orders/${order.id}`} variant="quiet" size="small">
            Open the order
          </LinkButton>
        )}
      </Actions>
    </Panel>
  );
}

function Whereabouts({ outcome, isBack }: ToCount): ReactElement {
  if (isBack) return <Badge tone="warning">Handed back</Badge>;
  return outcome === "lost" ? <Badge tone="danger">Lost</Badge> : <Badge>Coming back</Badge>;
}
