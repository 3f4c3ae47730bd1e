import type { MailRow, MailState } from "@poshak/admin-contracts/mail";
import { Badge } from "poshak/shared/ui/badge";
import type { ReactElement } from "react";

const MAIL_BADGES: Record<MailState, ReactElement> = {
  kept: <Badge>Kept</Badge>,
  waiting: <Badge tone="warning">Waiting</Badge>,
  sent: <Badge tone="success">Sent</Badge>,
  failed: <Badge tone="danger">Failed</Badge>,
};

export function mailBadge({ state, isHeld }: MailRow): ReactElement {
  return isHeld ? <Badge tone="warning">Held back</Badge> : MAIL_BADGES[state];
}
