import type { CustomerDetail } from "@poshak/admin-contracts/customers";
import { Phone } from "lucide-react";
import { formatDate } from "poshak/shared/text/date";
import { formatNumber } from "poshak/shared/text/number";
import { Button, buttonClass } from "poshak/shared/ui/button";
import { Notice } from "poshak/shared/ui/notice";
import { type ReactElement, useState } from "react";
import { Muted, Panel } from "../kit/layout";
import { BlockDialog } from "../orders/dialogs/block-dialog";
import { UnblockButton } from "../orders/unblock-button";
import { taka } from "../orders/wording";
import styles from "./customers.module.css";
import { shareDelivered } from "./wording";

/** How they have bought, how to reach them, and whether they may order online. */
export function ContactPanel({ customer }: { customer: CustomerDetail }): ReactElement {
  const { phone, email, block, delivered, refused } = customer;
  const [blocking, setBlocking] = useState(false);
  const figures = {
    Orders: formatNumber(customer.orders, "en"),
    Spent: taka(customer.spent),
    Delivered: shareDelivered(customer),
  };
  const toggle = block ? (
    <UnblockButton phone={phone} />
  ) : (
    <Button variant="quiet" size="small" onClick={() => setBlocking(true)}>
      Block
    </Button>
  );
  return (
    <Panel title="Record" text={`${delivered} delivered · ${refused} refused`} actions={toggle}>
      {block && (
        <Notice tone="danger" className={styles.words}>
          {`Blocked on ${formatDate(block.at, "en")} by ${block.actor}. ${block.reason}`}
        </Notice>
      )}
      <dl className={styles.figures}>
        {Object.entries(figures).map(([label, figure]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>
              <strong>{figure}</strong>
            </dd>
          </div>
        ))}
      </dl>
      <a href={`tel:${phone}`} className={buttonClass({ variant: "secondary", block: true })}>
        <Phone size={16} />
        {`Call ${phone}`}
      </a>
      {email && <Muted className={styles.words}>{email}</Muted>}
      {blocking && <BlockDialog phone={phone} onClose={() => setBlocking(false)} />}
    </Panel>
  );
}
