import { formatDateTime } from "poshak/shared/text/date";
import { Notice } from "poshak/shared/ui/notice";
import type { ReactElement } from "react";

const HOUR_MS = 60 * 60 * 1000;
const PERIODS = [
  { name: "Returns and exchanges (3 days)", hours: 72 },
  { name: "Defective or wrong items (48 hours)", hours: 48 },
];

/** The policy's periods, for information: staff may take a return at any time. */
export function ReturnPeriods({ deliveredAt }: { deliveredAt: number }): ReactElement {
  return (
    <Notice>
      {PERIODS.map(({ name, hours }) => {
        const end = deliveredAt + hours * HOUR_MS;
        const state = Date.now() <= end ? "until" : "ended";
        return <p key={name}>{`${name}: ${state} ${formatDateTime(end, "en")}.`}</p>;
      })}
    </Notice>
  );
}
