import { MOVEMENTS_PER_PAGE, type Movement } from "@poshak/admin-contracts/products";
import type { ViewProps } from "poshak/shared/page/loader";
import { formatDateTime } from "poshak/shared/text/date";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import { AdminPage } from "../../frame/admin-page";
import { type Column, DataTable } from "../../kit/data-table";
import { Muted, Panel } from "../../kit/layout";
import { StockForm } from "../../products/stock-form";
import type { loader } from "./loader";

const REASONS: Record<string, string> = {
  removed: "Set aside: size removed",
  restored: "Size added again",
  correction: "Correction",
  import: "Import",
  adjustment: "Adjustment",
  sale: "Sold",
  "order-edit": "Order edited",
  cancel: "Cancelled",
  return: "Returned",
};

const COLUMNS: Column<Movement>[] = [
  {
    header: "Colour and size",
    cell: ({ colour, size, actor }) => (
      <>
        <span>{`${colour}, ${size}`}</span>
        {actor && <Muted>{actor}</Muted>}
      </>
    ),
  },
  { header: "Change", cell: ({ quantity }) => (quantity > 0 ? `+${quantity}` : `−${-quantity}`) },
  {
    header: "Why",
    cell: ({ reason, orderId, orderNumber }) => (
      <>
        <span>{`${REASONS[reason] ?? reason} `}</span>
        {orderNumber && <Link to={`/admin/orders/${orderId}`}>{`#${orderNumber}`}</Link>}
      </>
    ),
  },
  { header: "When", cell: ({ at }) => formatDateTime(at, "en") },
];

export default function StockPage({ data }: ViewProps<typeof loader>): ReactElement {
  const { staff, product, movements } = data;
  const back = { to: `/admin/products/${product.id}`, label: product.name };
  return (
    <AdminPage staff={staff} title="Stock" back={back} narrow>
      <Panel title="Add or take away" text="Type 10 when ten arrive, or -2 when two are damaged.">
        <StockForm key={product.revision} product={product} wanted={data.demand.items} />
      </Panel>
      <Panel title="History">
        <DataTable
          label="Stock history"
          columns={COLUMNS}
          rows={movements.items}
          rowId={({ id }) => id}
          empty={{ title: "No stock has moved yet", heading: "h3" }}
          paging={{ total: movements.total, pageSize: MOVEMENTS_PER_PAGE }}
        />
      </Panel>
    </AdminPage>
  );
}
