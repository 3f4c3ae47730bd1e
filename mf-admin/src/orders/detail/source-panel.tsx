import { groupName, type Landing } from "@poshak/admin-contracts/landings";
import { formatDateTime } from "poshak/shared/text/date";
import { LinkButton } from "poshak/shared/ui/button";
import type { ReactElement } from "react";
import { Panel } from "../../kit/layout";
import styles from "./detail.module.css";

export function SourcePanel({ landing }: { landing: Landing }): ReactElement {
  const { clickKind, clickId } = landing;
  const facts = Object.entries({
    Source: landing.utmSource,
    Medium: landing.utmMedium,
    Campaign: landing.utmCampaign,
    "Campaign id": landing.utmId,
    Content: landing.utmContent,
    Term: landing.utmTerm,
    Arrived: formatDateTime(landing.landedAt, "en"),
    [String(clickKind)]: clickId,
  }).filter(([, value]) => value);
  const campaign = landing.utmCampaign ?? landing.utmId;
  const others = campaign && (
    <LinkButton
      variant="quiet"
      size="small"
      to={`/admin/orders?${new URLSearchParams({ campaign: groupName(campaign) })}`}
    >
      Campaign's orders
    </LinkButton>
  );
  return (
    <Panel title="Came from" actions={others}>
      <dl className={styles.facts}>
        {facts.map(([label, value]) => (
          <div key={label} className={styles.split}>
            <dt>{label}</dt>
            <dd className={label === clickKind ? styles.opaque : undefined}>{value}</dd>
          </div>
        ))}
      </dl>
    </Panel>
  );
}
