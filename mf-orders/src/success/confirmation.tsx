import clsx from "clsx";
import { Check, Clock } from "lucide-react";
import type { TrackedOrder } from "poshak/shared/api/orders";
import { LinkButton } from "poshak/shared/ui/button";
import { CopyButton } from "poshak/shared/ui/copy-button";
import type { ReactElement } from "react";
import { useMessages } from "../messages/use-messages";
import { PaymentOffers } from "../order/payment-offers";
import section from "../order/section.module.css";
import { trackingPath } from "../order/tracking-path";
import type { Awaited } from "../order/use-awaited";
import { SentMoneyNotice } from "../sent-money/sent-money-notice";
import styles from "./confirmation.module.css";

interface ConfirmationProps {
  trackingId: string;
  awaited: Awaited | undefined;
  order: TrackedOrder | null;
}

export function Confirmation({ trackingId, awaited, order }: ConfirmationProps): ReactElement {
  const { success: t, unpaid, home, none, sentMoney } = useMessages();
  const thanks = order?.sentMoney ? sentMoney.thanks : t.thanks;
  return (
    <div className={styles.confirmation}>
      <span className={clsx(styles.seal, awaited && styles.waiting)}>
        {awaited ? <Clock size={28} /> : <Check size={28} />}
      </span>
      <h1>{awaited ? unpaid.title : t.title}</h1>
      {awaited ? <PaymentOffers {...awaited} /> : <p className={styles.thanks}>{thanks}</p>}
      {order && <SentMoneyNotice order={order} />}
      <div className={styles.ticket}>
        <dl>
          <dt className={section.label}>{t.trackingId}</dt>
          <dd className={styles.id} translate="no">
            {trackingId || none}
          </dd>
        </dl>
        {trackingId && <CopyButton text={trackingId} label={t.copy} copiedLabel={t.copied} />}
        {trackingId && <p className={section.small}>{t.keep}</p>}
      </div>
      <div className={styles.actions}>
        <LinkButton to={trackingPath(trackingId)} variant={awaited && "secondary"}>
          {t.track}
        </LinkButton>
        <LinkButton to="/" variant="secondary">
          {home}
        </LinkButton>
      </div>
    </div>
  );
}
