import type { BlockedPhone } from "@poshak/admin-contracts/orders";
import type { ViewProps } from "poshak/shared/page/loader";
import { formatDate } from "poshak/shared/text/date";
import { Button } from "poshak/shared/ui/button";
import { type ReactElement, useState } from "react";
import { Link } from "react-router-dom";
import { AdminPage } from "../../frame/admin-page";
import { type Column, DataTable } from "../../kit/data-table";
import { BlockDialog } from "../../orders/dialogs/block-dialog";
import { UnblockButton } from "../../orders/unblock-button";
import type { loader } from "./loader";

const COLUMNS: Column<BlockedPhone>[] = [
  { header: "Phone", cell: ({ phone }) => <Link to={`/admin/orders?q=${phone}`}>{phone}</Link> },
  { header: "Reason", kind: "wide", cell: ({ reason }) => reason },
  { header: "Blocked", kind: "wide", cell: ({ at, actor }) => `${formatDate(at, "en")}, ${actor}` },
  { header: "Actions", kind: "actions", cell: ({ phone }) => <UnblockButton phone={phone} /> },
];

export default function BlockedPhonesPage({ data }: ViewProps<typeof loader>): ReactElement {
  const [adding, setAdding] = useState(false);
  return (
    <AdminPage
      staff={data.staff}
      title="Blocked phones"
      text="These numbers cannot order on the website. You can still enter an order for them."
      back={{ to: "/admin/orders", label: "Orders" }}
      actions={<Button onClick={() => setAdding(true)}>Block a phone</Button>}
      narrow
    >
      <DataTable
        label="Blocked phones"
        columns={COLUMNS}
        rows={data.phones}
        rowId={({ phone }) => phone}
        empty={{ title: "No phone is blocked" }}
      />
      {adding && <BlockDialog onClose={() => setAdding(false)} />}
    </AdminPage>
  );
}
