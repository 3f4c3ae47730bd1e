import {
  CUSTOMERS_API,
  CUSTOMERS_PER_PAGE,
  type Customer,
} from "@poshak/admin-contracts/customers";
import { Contact } from "lucide-react";
import type { ViewProps } from "poshak/shared/page/loader";
import { formatDate } from "poshak/shared/text/date";
import { Badge } from "poshak/shared/ui/badge";
import { buttonClass } from "poshak/shared/ui/button";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import styles from "../../customers/customers.module.css";
import { nameOf, shareDelivered } from "../../customers/wording";
import { AdminPage } from "../../frame/admin-page";
import { type Column, DataTable } from "../../kit/data-table";
import { FilterSelect, Filters, SearchBox } from "../../kit/filters";
import { Muted } from "../../kit/layout";
import { taka } from "../../orders/wording";
import type { loader } from "./loader";

const SORTS = [
  { value: "", label: "Latest order first" },
  { value: "spent", label: "Most spent" },
  { value: "orders", label: "Most orders" },
  { value: "refused", label: "Most refused" },
  { value: "name", label: "By name" },
];

function aboutOf({ name, phone, lastOrderAt }: Customer): string {
  const last = lastOrderAt === null ? "No orders yet" : `Ordered ${formatDate(lastOrderAt, "en")}`;
  return name ? `${phone} · ${last}` : last;
}

const COLUMNS: Column<Customer>[] = [
  {
    header: "Customer",
    cell: (customer) => (
      <span className={styles.who}>
        <Link to={`/admin/customers/${customer.id}`}>{nameOf(customer)}</Link>
        <Muted>{aboutOf(customer)}</Muted>
        {customer.isBlocked && <Badge tone="danger">Blocked</Badge>}
      </span>
    ),
  },
  { header: "Orders", kind: "number", cell: ({ orders }) => orders },
  { header: "Spent", kind: "number", cell: ({ spent }) => taka(spent) },
  {
    header: "Delivered",
    kind: "number",
    cell: (customer) => (
      <span>
        {shareDelivered(customer)}
        {customer.refused > 0 && (
          <span className={styles.bad}>{` · ${customer.refused} refused`}</span>
        )}
      </span>
    ),
  },
];

const NO_MATCH = { title: "No customer matches", text: "Try fewer words, or part of the phone." };
const NOBODY = { title: "No customers yet", text: "Each phone number that orders appears here." };

export default function CustomersPage({ data }: ViewProps<typeof loader>): ReactElement {
  const { staff, items, total, isSearch } = data;
  const look = buttonClass({ variant: "secondary", size: "small" });
  const files = staff.role === "owner" && (
    <>
      <Link to="/admin/customers/import" className={look}>
        Import
      </Link>
      <a href={`${CUSTOMERS_API}.csv`} download className={look}>
        Export all
      </a>
    </>
  );
  return (
    <AdminPage staff={staff} title="Customers" actions={files}>
      <Filters>
        <SearchBox label="Name, phone or e-mail" />
        <FilterSelect label="Sort" name="sort" options={SORTS} />
      </Filters>
      <DataTable
        label="Customers"
        columns={COLUMNS}
        rows={items}
        rowId={({ id }) => id}
        paging={{ total, pageSize: CUSTOMERS_PER_PAGE }}
        empty={{ icon: <Contact />, ...(isSearch ? NO_MATCH : NOBODY) }}
      />
    </AdminPage>
  );
}
