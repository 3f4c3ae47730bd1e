import { type AdminOrder, QUEUE_PAGE_SIZE } from "@poshak/admin-contracts/orders";
import type { ViewProps } from "poshak/shared/page/loader";
import { formatDate } from "poshak/shared/text/date";
import { buttonClass } from "poshak/shared/ui/button";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import { AddressesPanel } from "../../customers/addresses-panel";
import { ContactPanel } from "../../customers/contact-panel";
import styles from "../../customers/customers.module.css";
import { ErasePanel } from "../../customers/erase-panel";
import { NotesPanel } from "../../customers/notes-panel";
import { nameOf } from "../../customers/wording";
import { AdminPage } from "../../frame/admin-page";
import { type Column, DataTable } from "../../kit/data-table";
import { Panel, Stack } from "../../kit/layout";
import { OrderBadges } from "../../orders/badges";
import { taka } from "../../orders/wording";
import type { loader } from "./loader";

const COLUMNS: Column<AdminOrder>[] = [
  { header: "Order", cell: ({ id, number }) => <Link to={`/admin/orders/${id}`}>{number}</Link> },
  { header: "Placed", cell: ({ placedAt }) => formatDate(placedAt, "en") },
  { header: "Total", cell: ({ total }) => taka(total) },
  { header: "Status", cell: (order) => <OrderBadges order={order} /> },
];

export default function CustomerPage({ data }: ViewProps<typeof loader>): ReactElement {
  const { staff, customer, orders, total } = data;
  const newOrder = (
    <Link
      to={`/admin/orders/new?customer=${customer.id}`}
      className={buttonClass({ size: "small" })}
    >
      New order
    </Link>
  );
  return (
    <AdminPage
      staff={staff}
      title={nameOf(customer)}
      back={{ to: "/admin/customers", label: "Customers" }}
      actions={newOrder}
    >
      <div key={customer.id} className={styles.panels}>
        <ContactPanel customer={customer} />
        <Stack className={styles.history}>
          <NotesPanel customer={customer} staff={staff} />
          <Panel title="Orders">
            <DataTable
              label="Orders"
              columns={COLUMNS}
              rows={orders}
              rowId={({ id }) => id}
              paging={{ total, pageSize: QUEUE_PAGE_SIZE }}
              empty={{ title: "No orders yet" }}
            />
          </Panel>
        </Stack>
        <Stack>
          <AddressesPanel addresses={customer.addresses} />
          {staff.role === "owner" && <ErasePanel customer={customer} />}
        </Stack>
      </div>
    </AdminPage>
  );
}
