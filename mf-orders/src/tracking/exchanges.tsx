import type { TrackedOrder, TrackedReplacement } from "poshak/shared/api/orders";
import { usePage } from "poshak/shared/runtime/page-context";
import { formatDate } from "poshak/shared/text/date";
import { formatMoneyExact } from "poshak/shared/text/money";
import type { ReactElement } from "react";
import { useMessages } from "../messages/use-messages";
import section from "../order/section.module.css";
import { TrackedLines } from "../order/tracked-lines";
import { type Fact, Facts } from "./facts";
import styles from "./order-report.module.css";
import { stopOf } from "./stop-of";
import { Way } from "./way";

/** What is being sent in exchange, and what came back. */
export function Exchanges({ order }: { order: TrackedOrder }): ReactElement | null {
  const t = useMessages().exchanges;
  const { replacements = [], returned = [] } = order;
  // When everything came back, the order's own list already shows it.
  const showsReturned = returned.length > 0 && order.status !== "Returned";
  if (replacements.length === 0 && !showsReturned) return null;
  return (
    <div className={styles.columns}>
      {replacements.map((parcel, position) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: parcels have no id and never move
        <Replacement key={position} parcel={parcel} />
      ))}
      {showsReturned && (
        <section aria-label={t.returned} className={section.section}>
          <h2 className={section.heading}>{t.returned}</h2>
          <TrackedLines lines={returned} />
        </section>
      )}
    </div>
  );
}

function Replacement({ parcel }: { parcel: TrackedReplacement }): ReactElement {
  const messages = useMessages();
  const { exchanges: t, tracking, status } = messages;
  const stop = stopOf(parcel, messages);
  const { locale } = usePage();
  const isToCome = parcel.status === "Processing" || (parcel.status === "Shipped" && !stop);
  const facts: Fact[] = [
    [tracking.shipmentStatus, stop?.title ?? status(parcel.status)],
    [tracking.courier, parcel.courier],
    [t.consignment, parcel.consignment],
    [tracking.estimated, parcel.expectedOn && formatDate(parcel.expectedOn, locale)],
    [t.atTheDoor, isToCome ? formatMoneyExact(parcel.due, locale) : null],
  ];
  return (
    <section aria-label={t.replacement} className={section.section}>
      <h2 className={section.heading}>{t.replacement}</h2>
      <TrackedLines lines={parcel.lines} />
      <Facts facts={facts.filter(([, value]) => value)} className={styles.details} />
      {stop && <p className={section.small}>{stop.text}</p>}
      <Way {...parcel} />
    </section>
  );
}
