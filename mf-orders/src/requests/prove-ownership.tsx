import type { TrackedOrder } from "poshak/shared/api/orders";
import { usePage } from "poshak/shared/runtime/page-context";
import { ContactLinks } from "poshak/shared/ui/contact-links";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import { useMessages } from "../messages/use-messages";
import section from "../order/section.module.css";
import { CodeForm } from "./code-form";
import styles from "./requests.module.css";
import { useWords } from "./use-words";

export function ProveOwnership({ order }: { order: TrackedOrder }): ReactElement {
  const { contact, about } = useMessages();
  const t = useWords().prove;
  const { features, contacts } = usePage().shop;
  const canBeReached = contacts.phone || contacts.messenger || contacts.whatsapp;
  return (
    <div className={styles.stack}>
      <p>{t.why}</p>
      {features.sms?.codes && <CodeForm order={order} />}
      <p className={features.sms?.codes ? section.small : undefined}>{t.otherWays}</p>
      <p className={section.small}>{contacts.phone ? t.call(contacts.phone) : t.contact}</p>
      <ContactLinks labels={{ ...contact, heading: undefined }} message={about(order.trackingId)} />
      {!canBeReached && <Link to="/contact-us">{t.write}</Link>}
    </div>
  );
}
