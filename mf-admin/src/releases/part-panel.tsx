import type { PartReleases } from "@poshak/admin-contracts/releases";
import { Badge } from "poshak/shared/ui/badge";
import { Button } from "poshak/shared/ui/button";
import { Notice } from "poshak/shared/ui/notice";
import type { ReactElement } from "react";
import { Muted, Panel } from "../kit/layout";
import { type Change, promotionOf, rollbackOf } from "./changes";
import { describeAction } from "./describe-action";
import { History } from "./history";
import styles from "./part-panel.module.css";
import { ReleaseCard } from "./release-card";

interface PartPanelProps {
  part: PartReleases;
  onAsk(change: Change): void;
}

export function PartPanel({ part, onAsk }: PartPanelProps): ReactElement {
  const { name, live, canary, history } = part;
  const [latest] = history;
  const button = (change: Change | undefined, variant: "primary" | "secondary") =>
    change && (
      <Button variant={variant} size="small" onClick={() => onAsk(change)}>
        {change.label}
      </Button>
    );
  return (
    <Panel
      title={name}
      actions={
        part.rollback && (
          <>
            {button(rollbackOf(part), "secondary")}
            {button(promotionOf(part), "primary")}
          </>
        )
      }
    >
      {latest?.reason && (
        <Notice className={styles.reason}>
          <strong>{describeAction(latest.action)}.</strong> {latest.reason}
        </Notice>
      )}
      {live || canary ? (
        <div className={styles.cards}>
          {live && (
            <ReleaseCard
              label="Live release"
              badge={<Badge tone="success">Live</Badge>}
              release={live}
            />
          )}
          {canary && (
            <ReleaseCard
              label="Canary"
              badge={
                <Badge tone="warning">
                  Canary · {canary.percent}%{canary.promotesItself && " · promotes itself"}
                </Badge>
              }
              release={canary}
            />
          )}
        </div>
      ) : (
        <Muted>This remote has left the shop, so shoppers see nothing of it.</Muted>
      )}
      <History events={history} />
    </Panel>
  );
}
