import {
  type Adverts,
  PURCHASES_PER_PAGE,
  type SentPurchase,
} from "@poshak/admin-contracts/adverts";
import { formatDateTime } from "poshak/shared/text/date";
import { Badge } from "poshak/shared/ui/badge";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import { Item, ItemList } from "../kit/item-list";
import { Muted, Panel } from "../kit/layout";
import { Pager } from "../kit/pager";
import { taka } from "../orders/wording";

const BADGES: Record<SentPurchase["state"], ReactElement> = {
  waiting: <Badge tone="warning">Waiting</Badge>,
  sent: <Badge tone="success">Sent</Badge>,
  failed: <Badge tone="danger">Failed</Badge>,
  stopped: <Badge>Stopped</Badge>,
};

export function SentPurchases({ items, total }: Adverts["purchases"]): ReactElement {
  return (
    <Panel
      title="Purchases sent to Meta"
      text="Orders that you enter yourself are never sent, nor are those of shoppers who declined."
    >
      {total === 0 && <Muted>None yet. The next purchase on your website will show here.</Muted>}
      <ItemList>
        {items.map(({ orderId, number, value, countedAt, state, reason, nextTryAt }) => (
          <Item key={orderId} buttons={BADGES[state]}>
            <p>
              <Link to={`/admin/orders/${orderId}`}>{`Order ${number}`}</Link>
              {` · ${taka(value)}`}
            </p>
            <Muted>
              {[`${formatDateTime(countedAt, "en")}.`, reason, nextTry(nextTryAt)].join(" ")}
            </Muted>
          </Item>
        ))}
      </ItemList>
      <Pager total={total} pageSize={PURCHASES_PER_PAGE} />
    </Panel>
  );
}

function nextTry(at: number | null): string {
  return at === null ? "" : `Next try: ${formatDateTime(at, "en")}.`;
}
