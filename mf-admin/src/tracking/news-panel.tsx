import type { AdminOrder } from "@poshak/admin-contracts/orders";
import type { OrderNews } from "@poshak/admin-contracts/tracking";
import { formatDateTime } from "poshak/shared/text/date";
import { Button } from "poshak/shared/ui/button";
import { type ReactElement, useState } from "react";
import { Muted, Panel } from "../kit/layout";
import styles from "../orders/detail/detail.module.css";
import { taka } from "../orders/wording";
import { PROGRESS_NAMES } from "./wording";

const SHOWN_AT_FIRST = 4;

/** All that couriers have said, in their own words. The history has only what changed the order. */
export function NewsPanel(
  props: Pick<OrderNews, "news"> & { order: AdminOrder },
): ReactElement | null {
  const { news, order } = props;
  const [showsAll, setShowsAll] = useState(false);
  if (news.length === 0) return null;
  const shown = showsAll ? news : news.slice(0, SHOWN_AT_FIRST);
  const isMixed = new Set(news.map(({ consignment }) => consignment).filter(Boolean)).size > 1;
  return (
    <Panel title="Courier's news">
      <ol className={styles.entries}>
        {shown.map(({ id, parcel, courier, consignment, progress, words, collected, at }) => {
          const name = progress && PROGRESS_NAMES[progress];
          const which = [order.parcels.length > 1 && parcel, isMixed && consignment];
          return (
            <li key={id}>
              {name && <strong>{collected ? `${name}, ${taka(collected)}` : name}</strong>}
              <p className={styles.words}>{words}</p>
              <Muted>
                {[formatDateTime(at, "en"), courier, ...which].filter(Boolean).join(" · ")}
              </Muted>
            </li>
          );
        })}
      </ol>
      {shown.length < news.length && (
        <Button variant="quiet" size="small" onClick={() => setShowsAll(true)}>
          {`Show all ${news.length}`}
        </Button>
      )}
    </Panel>
  );
}
