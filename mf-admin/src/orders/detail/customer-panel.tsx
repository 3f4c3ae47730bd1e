import { isErased } from "@poshak/admin-contracts/erased-order";
import type { AdminOrder } from "@poshak/admin-contracts/orders";
import { Phone } from "lucide-react";
import { formatDate } from "poshak/shared/text/date";
import { Button, buttonClass } from "poshak/shared/ui/button";
import { Notice } from "poshak/shared/ui/notice";
import { type ReactElement, useState } from "react";
import { Link } from "react-router-dom";
import { ErasedPanel } from "../../customers/erased-panel";
import { Panel } from "../../kit/layout";
import { PhoneRecord } from "../badges";
import { BlockDialog } from "../dialogs/block-dialog";
import { UnblockButton } from "../unblock-button";
import { placeOf } from "../wording";
import styles from "./detail.module.css";
import { DialogButton } from "./dialog-button";
import type { OrderDesk } from "./use-order-desk";

const PAST_ORDERS_SHOWN = 5;

interface CustomerPanelProps {
  desk: OrderDesk;
  /** This phone's other orders, newest first. */
  others: AdminOrder[];
}

export function CustomerPanel({ desk, others }: CustomerPanelProps): ReactElement {
  const { order } = desk;
  const [blocking, setBlocking] = useState(false);
  if (isErased(order)) return <ErasedPanel city={order.city} />;
  const edit = (
    <DialogButton desk={desk} opens="recipient" action="edit" variant="quiet">
      Edit
    </DialogButton>
  );
  return (
    <Panel title="Customer" actions={edit}>
      <address className={styles.words}>
        <strong>
          {order.customerId ? (
            <Link to={`/admin/customers/${order.customerId}`}>{order.name}</Link>
          ) : (
            order.name
          )}
        </strong>
        <p>{placeOf(order) || "No address yet"}</p>
        {order.email && <p>{order.email}</p>}
      </address>
      {order.note && <Notice className={styles.words}>{order.note}</Notice>}
      <a href={`tel:${order.phone}`} className={buttonClass({ variant: "secondary", block: true })}>
        <Phone size={16} />
        {`Call ${order.phone}`}
      </a>
      <div className={styles.split}>
        <PhoneRecord order={order} />
        {order.phoneRecord.isBlocked ? (
          <UnblockButton phone={order.phone} />
        ) : (
          <Button variant="quiet" size="small" onClick={() => setBlocking(true)}>
            Block
          </Button>
        )}
      </div>
      {others.length > 0 && (
        <ul aria-label="Other orders from this phone" className={styles.others}>
          {others.slice(0, PAST_ORDERS_SHOWN).map((other) => (
            <li key={other.id}>
              <Link to={`/admin/orders/${other.id}`}>
                <span>{`${other.number} · ${formatDate(other.placedAt, "en")}`}</span>
                <span>{other.status}</span>
              </Link>
            </li>
          ))}
          {others.length > PAST_ORDERS_SHOWN && (
            <li>
              <Link to={`/admin/orders?q=${order.phone}`}>All orders from this phone</Link>
            </li>
          )}
        </ul>
      )}
      {blocking && <BlockDialog phone={order.phone} onClose={() => setBlocking(false)} />}
    </Panel>
  );
}
