import type { SmsStatus } from "@poshak/admin-contracts/sms";
import { Notice } from "poshak/shared/ui/notice";
import type { ReactElement } from "react";

/** Says so when SMS is not getting out. */
export function GatewayNotice({ status }: { status: SmsStatus }): ReactElement | null {
  if (status.gateway)
    return status.warning ? <Notice tone="danger">{status.warning}</Notice> : null;
  const ways = status.gateways.map(({ name, settings }) => `${settings.join(" and ")} for ${name}`);
  return (
    <Notice tone="warning">
      {`No SMS is sent until the server has a gateway's keys: ${ways.join(", or ")}.`}
    </Notice>
  );
}
