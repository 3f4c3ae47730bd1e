import { localePrefix } from "poshak/shared/contracts/locale";
import { usePage } from "poshak/shared/runtime/page-context";
import { formatDate, formatDateTime } from "poshak/shared/text/date";
import { LinkButton } from "poshak/shared/ui/button";
import { CopyButton } from "poshak/shared/ui/copy-button";
import type { ReactElement } from "react";
import { Actions, Panel } from "../../kit/layout";
import { ReturnPeriods } from "../return-periods";
import styles from "./detail.module.css";
import { DialogButton } from "./dialog-button";
import type { OrderDesk } from "./use-order-desk";

export function DeliveryPanel({ desk }: { desk: OrderDesk }): ReactElement {
  const { id, locale, trackingId, courier, consignment, expectedOn, deliveredAt } = desk.order;
  const { origin } = usePage();
  const facts = Object.entries({
    "Tracking id": trackingId,
    Courier: courier,
    Consignment: consignment,
    Expected: expectedOn && formatDate(expectedOn, "en"),
    Delivered: deliveredAt && formatDateTime(deliveredAt, "en"),
  });
  const edit = (
    <DialogButton desk={desk} opens="ship" action="shipment" variant="quiet">
      Edit
    </DialogButton>
  );
  return (
    <Panel title="Delivery" actions={edit}>
      <dl className={styles.facts}>
        {facts
          .filter(([, value]) => value)
          .map(([label, value]) => (
            <div key={label} className={styles.split}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
      </dl>
      {deliveredAt !== null && desk.can("return") && <ReturnPeriods deliveredAt={deliveredAt} />}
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
      </Actions>
    </Panel>
  );
}
