import { Check } from "lucide-react";
import { LinkButton } from "poshak/shared/ui/button";
import { CopyButton } from "poshak/shared/ui/copy-button";
import type { ReactElement } from "react";
import { useMessages } from "../messages/use-messages";
import section from "../order/section.module.css";
import { trackingPath } from "../order/tracking-path";
import styles from "./confirmation.module.css";

export function Confirmation({ trackingId }: { trackingId: string }): ReactElement {
  const { success: t, home, none } = useMessages();
  return (
    <div className={styles.confirmation}>
      <span className={styles.seal}>
        <Check size={28} />
      </span>
      <h1>{t.title}</h1>
      <p className={styles.thanks}>{t.thanks}</p>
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
        <LinkButton to={trackingPath(trackingId)}>{t.track}</LinkButton>
        <LinkButton to="/" variant="secondary">
          {home}
        </LinkButton>
      </div>
    </div>
  );
}
