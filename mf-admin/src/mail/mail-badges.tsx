import type { MailState } from "poshak/shared/contracts/mail";
import { Badge } from "poshak/shared/ui/badge";
import type { ReactElement } from "react";

export const MAIL_BADGES: Record<MailState, ReactElement> = {
  kept: <Badge>Kept</Badge>,
  waiting: <Badge tone="warning">Waiting</Badge>,
  sent: <Badge tone="success">Sent</Badge>,
  failed: <Badge tone="danger">Failed</Badge>,
};
