import type { Coupon } from "@poshak/admin-contracts/coupons";
import { formatDateTime } from "poshak/shared/text/date";
import { formatMoney } from "poshak/shared/text/money";
import { formatNumber } from "poshak/shared/text/number";
import { Badge } from "poshak/shared/ui/badge";
import { Button } from "poshak/shared/ui/button";
import type { ReactElement } from "react";
import { adminCall } from "../kit/admin-call";
import { ConfirmButton } from "../kit/confirm";
import type { Column } from "../kit/data-table";
import { Actions, Muted } from "../kit/layout";

const STATES: Record<Coupon["state"], ReactElement> = {
  off: <Badge>Off</Badge>,
  scheduled: <Badge tone="warning">Scheduled</Badge>,
  running: <Badge tone="success">Running</Badge>,
  "used-up": <Badge>Used up</Badge>,
  ended: <Badge>Ended</Badge>,
};

export function couponColumns(edit: (coupon: Coupon) => void): Column<Coupon>[] {
  return [
    {
      header: "Coupon",
      cell: (coupon) => (
        <>
          <span>{coupon.code}</span>
          <Muted>{describeTerms(coupon)}</Muted>
        </>
      ),
    },
    { header: "Dates", cell: describeDates },
    { header: "State", cell: ({ state }) => STATES[state] },
    { header: "Used", kind: "number", cell: describeUses },
    { header: "Given", kind: "number", cell: ({ given }) => formatMoney(given, "en") },
    {
      header: "Actions",
      kind: "actions",
      cell: (coupon) => (
        <Actions>
          {coupon.uses === 0 && <DeleteButton coupon={coupon} />}
          <Button variant="quiet" size="small" onClick={() => edit(coupon)}>
            Edit
          </Button>
        </Actions>
      ),
    },
  ];
}

function DeleteButton({ coupon }: { coupon: Coupon }): ReactElement {
  return (
    <ConfirmButton
      variant="quiet"
      title={`Delete ${coupon.code}?`}
      text="The code stops working at once."
      confirmLabel="Delete coupon"
      doneMessage="Coupon deleted"
      onConfirm={() => adminCall({ method: "DELETE", path: `/api/v1/admin/coupons/${coupon.id}` })}
    >
      Delete
    </ConfirmButton>
  );
}

function describeTerms({ offer, minimum, maxUsesPerPhone }: Coupon): string {
  const parts = [
    offer.kind === "percent" && `${offer.percent}% off`,
    offer.kind === "fixed" && `${formatMoney(offer.amount, "en")} off`,
    offer.kind === "free-delivery" && "Free delivery",
    minimum !== null && `from ${formatMoney(minimum, "en")}`,
    maxUsesPerPhone !== null && `${maxUsesPerPhone} per phone`,
  ];
  return parts.filter(Boolean).join(", ");
}

function describeDates({ startsAt, endsAt }: Coupon): string {
  const [from, until] = [startsAt, endsAt].map((time) => time && formatDateTime(time, "en"));
  if (from && until) return `${from} to ${until}`;
  if (from) return `From ${from}`;
  return until ? `Until ${until}` : "Any time";
}

function describeUses({ uses, maxUses }: Coupon): string {
  const used = formatNumber(uses, "en");
  return maxUses === null ? used : `${used} of ${formatNumber(maxUses, "en")}`;
}
