import type { AdminOrder } from "@poshak/admin-contracts/orders";
import { STANDARD_PROMISES } from "poshak/shared/contracts/promises";
import { formatDateTime } from "poshak/shared/text/date";
import { Notice } from "poshak/shared/ui/notice";
import type { ReactElement } from "react";
import { counted } from "../kit/counted";

const HOUR_MS = 60 * 60 * 1000;

/** The periods that the order was promised, for information: staff may take a return at any time. */
export function ReturnPeriods({ order }: { order: AdminOrder }): ReactElement | null {
  const { deliveredAt } = order;
  if (deliveredAt === null) return null;
  const days = order.returnDays ?? STANDARD_PROMISES.returnDays;
  const period = (name: string, hours: number): string => {
    const end = deliveredAt + hours * HOUR_MS;
    return `${name}: ${Date.now() <= end ? "until" : "ended"} ${formatDateTime(end, "en")}.`;
  };
  return (
    <Notice>
      <p>
        {days > 0
          ? period(`Returns and exchanges (${counted(days, "day")})`, days * 24)
          : "This order was placed with no returns or exchanges promised."}
      </p>
      <p>{period("Defective or wrong items (48 hours)", 48)}</p>
    </Notice>
  );
}
