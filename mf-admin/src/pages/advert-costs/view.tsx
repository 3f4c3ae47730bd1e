import { CAMPAIGN_COSTS_PER_PAGE, type CampaignCost } from "@poshak/admin-contracts/campaign-costs";
import { Megaphone } from "lucide-react";
import type { ViewProps } from "poshak/shared/page/loader";
import { Button } from "poshak/shared/ui/button";
import { type ReactElement, useMemo, useState } from "react";
import { costColumns } from "../../adverts/costs/cost-columns";
import { CostDialog } from "../../adverts/costs/cost-dialog";
import { AdminPage } from "../../frame/admin-page";
import { DataTable } from "../../kit/data-table";
import type { loader } from "./loader";

export default function AdvertCostsPage({ data }: ViewProps<typeof loader>): ReactElement {
  const { staff, items, total, suggestions } = data;
  const [open, setOpen] = useState<{ cost?: CampaignCost }>();
  const columns = useMemo(() => costColumns((cost) => setOpen({ cost })), []);
  return (
    <AdminPage
      staff={staff}
      title="Advert costs"
      text="What you spent on each campaign. Reports take it off your profit."
      back={{ to: "/admin/adverts", label: "Adverts" }}
      actions={<Button onClick={() => setOpen({})}>Add cost</Button>}
    >
      <DataTable
        label="Advert costs"
        columns={columns}
        rows={items}
        rowId={({ id }) => id}
        paging={{ total, pageSize: CAMPAIGN_COSTS_PER_PAGE }}
        empty={{
          icon: <Megaphone />,
          title: "No costs yet",
          text: "Enter a day's spending, or a whole campaign's at once.",
        }}
      />
      {open && (
        <CostDialog cost={open.cost} suggestions={suggestions} onClose={() => setOpen(undefined)} />
      )}
    </AdminPage>
  );
}
