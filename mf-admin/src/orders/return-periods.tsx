import type { AdminOrder } from "@poshak/admin-contracts/orders";
import { FAULT_HOURS, returnPeriods } from "@poshak/admin-contracts/return-periods";
import { formatDateTime } from "poshak/shared/text/date";
import { Notice } from "poshak/shared/ui/notice";
import type { ReactElement } from "react";
import { counted } from "../kit/counted";

/** The periods that the order was promised, for information: staff may take a return at any time. */
export function ReturnPeriods({ order }: { order: AdminOrder }): ReactElement | null {
  const { deliveredAt } = order;
  if (deliveredAt === null) return null;
  const { days, endsAt, faultsEndAt } = returnPeriods(deliveredAt, order.returnDays);
  const period = (name: string, end: number): string =>
    `${name}: ${Date.now() <= end ? "until" : "ended"} ${formatDateTime(end, "en")}.`;
  return (
    <Notice>
      <p>
        {days > 0
          ? period(`Returns and exchanges (${counted(days, "day")})`, endsAt)
          : "This order was placed with no returns or exchanges promised."}
      </p>
      <p>{period(`Defective or wrong items (${FAULT_HOURS} hours)`, faultsEndAt)}</p>
    </Notice>
  );
}
