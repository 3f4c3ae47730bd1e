import type { Holdings } from "@poshak/admin-contracts/payouts";
import { LinkButton } from "poshak/shared/ui/button";
import type { ReactNode } from "react";
import { counted } from "../kit/counted";
import { Panel } from "../kit/layout";
import { type Amount, Amounts } from "../orders/amounts";
import { taka } from "../orders/wording";
import { PAYOUTS } from "./calls";

export function HoldingsPanel(props: Holdings & { isOwner: boolean }): ReactNode {
  const { couriers, toAccept, isOwner } = props;
  const hasWork = isOwner && toAccept > 0;
  if (couriers.length === 0 && !hasWork) return null;
  const total = (name: "amount" | "overdue"): number =>
    couriers.reduce((sum, courier) => sum + courier[name], 0);
  const rows = couriers.map(
    ({ courier, parcels, amount }): Amount => [`${courier}, ${counted(parcels, "parcel")}`, amount],
  );
  const link = (
    <LinkButton variant={hasWork ? "primary" : "secondary"} size="small" to={PAYOUTS.to}>
      {hasWork ? `Check ${counted(toAccept, "payout")}` : "Payouts"}
    </LinkButton>
  );
  const overdue = total("overdue");
  return (
    <Panel
      title="Couriers hold"
      text={overdue > 0 ? `${taka(overdue)} is over a week old.` : undefined}
      actions={isOwner && link}
    >
      <Amounts rows={[...rows, ["Held in all", total("amount")]]} />
    </Panel>
  );
}
