import { CAMPAIGN_COSTS, type CampaignCost, daysIn } from "@poshak/admin-contracts/campaign-costs";
import { formatDate } from "poshak/shared/text/date";
import { Button } from "poshak/shared/ui/button";
import type { ReactElement } from "react";
import { adminCall } from "../../kit/admin-call";
import { ConfirmButton } from "../../kit/confirm";
import type { Column } from "../../kit/data-table";
import { Actions, Muted } from "../../kit/layout";
import { taka } from "../../orders/wording";

export function costColumns(edit: (cost: CampaignCost) => void): Column<CampaignCost>[] {
  return [
    {
      header: "Campaign",
      cell: ({ campaign, hasOrders, note }) => (
        <>
          <span>{campaign ?? "No campaign"}</span>
          {note && <Muted>{note}</Muted>}
          {campaign && !hasOrders && <Muted>No order has this campaign's name yet.</Muted>}
        </>
      ),
    },
    { header: "Days", kind: "wide", cell: describeDays },
    { header: "Cost", kind: "number", cell: ({ amount }) => taka(amount) },
    {
      header: "A day",
      kind: "number",
      cell: (cost) => taka(Math.round(cost.amount / daysIn(cost))),
    },
    {
      header: "Actions",
      kind: "actions",
      cell: (cost) => (
        <Actions>
          <DeleteButton cost={cost} />
          <Button variant="quiet" size="small" onClick={() => edit(cost)}>
            Edit
          </Button>
        </Actions>
      ),
    },
  ];
}

function DeleteButton({ cost }: { cost: CampaignCost }): ReactElement {
  return (
    <ConfirmButton
      variant="quiet"
      title={`Delete this cost of ${taka(cost.amount)}?`}
      text={`Reports will no longer count it for ${describeDays(cost)}.`}
      confirmLabel="Delete cost"
      doneMessage="Cost deleted"
      onConfirm={() => adminCall({ method: "DELETE", path: `${CAMPAIGN_COSTS}/${cost.id}` })}
    >
      Delete
    </ConfirmButton>
  );
}

function describeDays({ firstDay, lastDay }: CampaignCost): string {
  return [...new Set([firstDay, lastDay])].map((day) => formatDate(day, "en")).join(" to ");
}
