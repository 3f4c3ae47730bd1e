import { localePrefix } from "poshak/shared/contracts/locale";
import { usePage } from "poshak/shared/runtime/page-context";
import { formatDate } from "poshak/shared/text/date";
import { LinkButton } from "poshak/shared/ui/button";
import { CopyButton } from "poshak/shared/ui/copy-button";
import type { ReactElement } from "react";
import { Actions, Panel } from "../../kit/layout";
import { PackingLinks } from "../../packing/packing-links";
import { ReturnPeriods } from "../return-periods";
import styles from "./detail.module.css";
import { ParcelFacts } from "./parcel-facts";
import type { OrderDesk } from "./use-order-desk";

const DAY_MS = 24 * 60 * 60 * 1000;

export function DeliveryPanel({ desk }: { desk: OrderDesk }): ReactElement {
  const { id, locale, trackingId, parcels, deliveryDays, placedAt } = desk.order;
  const { origin } = usePage();
  return (
    <Panel title="Delivery">
      <dl className={styles.facts}>
        <div className={styles.split}>
          <dt>Tracking id</dt>
          <dd>{trackingId}</dd>
        </div>
        {deliveryDays !== null && (
          <div className={styles.split}>
            <dt>Promised by</dt>
            <dd>{formatDate(placedAt + deliveryDays * DAY_MS, "en")}</dd>
          </div>
        )}
      </dl>
      <ul aria-label="Parcels" className={styles.entries}>
        {parcels.map((parcel) => (
          <ParcelFacts key={parcel.number} desk={desk} parcel={parcel} />
        ))}
      </ul>
      {desk.can("return") && <ReturnPeriods order={desk.order} />}
      <Actions>
        <CopyButton
          block
          text={`${origin}${localePrefix(locale)}/order-tracking?trackingId=${trackingId}`}
          label="Copy tracking link"
          copiedLabel="Copied"
        />
        <LinkButton variant="quiet" size="small" to={`/admin/orders/invoices?ids=${id}`}>
          Invoice
        </LinkButton>
        <LinkButton variant="quiet" size="small" to={`/admin/orders/packing-slips?ids=${id}`}>
          Packing slip
        </LinkButton>
        <PackingLinks orders={[desk.order]} variant="quiet" />
      </Actions>
    </Panel>
  );
}
