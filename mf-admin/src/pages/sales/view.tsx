import { SALES_PER_PAGE, type SaleRow } from "@poshak/admin-contracts/sales";
import { BadgePercent } from "lucide-react";
import type { ViewProps } from "poshak/shared/page/loader";
import { formatDateTime } from "poshak/shared/text/date";
import { Badge } from "poshak/shared/ui/badge";
import { LinkButton } from "poshak/shared/ui/button";
import type { ReactElement } from "react";
import { AdminPage } from "../../frame/admin-page";
import { ConfirmButton } from "../../kit/confirm";
import { counted } from "../../kit/counted";
import { type Column, DataTable } from "../../kit/data-table";
import { Actions, Muted } from "../../kit/layout";
import { deleteSale } from "../../sales/calls";
import type { loader } from "./loader";

const STATES: Record<SaleRow["state"], ReactElement> = {
  scheduled: <Badge tone="warning">Scheduled</Badge>,
  running: <Badge tone="success">Running</Badge>,
  ended: <Badge>Ended</Badge>,
};

const columns: Column<SaleRow>[] = [
  {
    header: "Sale",
    cell: (sale) => (
      <>
        <span>{sale.name}</span>
        <Muted>{`${sale.percent}% off ${targets(sale)}`}</Muted>
      </>
    ),
  },
  { header: "Starts", cell: ({ startsAt }) => formatDateTime(startsAt, "en") },
  { header: "Ends", cell: ({ endsAt }) => formatDateTime(endsAt, "en") },
  { header: "State", cell: ({ state }) => STATES[state] },
  {
    header: "Actions",
    kind: "actions",
    cell: ({ id, name }) => (
      <Actions>
        <LinkButton variant="quiet" size="small" to={`/admin/sales/${id}`}>
          Edit
        </LinkButton>
        <ConfirmButton
          variant="quiet"
          title={`Delete ${name}?`}
          text="Its prices end at once. Orders already placed keep theirs."
          confirmLabel="Delete sale"
          doneMessage="Sale deleted"
          onConfirm={() => deleteSale(id)}
        >
          Delete
        </ConfirmButton>
      </Actions>
    ),
  },
];

function targets({ categoryCount, productCount }: SaleRow): string {
  const parts = [
    categoryCount && counted(categoryCount, "category", "categories"),
    productCount && counted(productCount, "product"),
  ];
  return parts.filter(Boolean).join(" and ") || "nothing";
}

export default function SalesPage({ data }: ViewProps<typeof loader>): ReactElement {
  return (
    <AdminPage
      staff={data.staff}
      title="Sales"
      text="Prices drop and come back by themselves. All times are Dhaka's."
      actions={<LinkButton to="/admin/sales/new">Add sale</LinkButton>}
    >
      <DataTable
        label="Sales"
        columns={columns}
        rows={data.sales.items}
        rowId={({ id }) => id}
        paging={{ total: data.sales.total, pageSize: SALES_PER_PAGE }}
        empty={{
          icon: <BadgePercent />,
          title: "No sales yet",
          text: "Add one ahead of Eid or Boishakh, and it starts on time.",
        }}
      />
    </AdminPage>
  );
}
