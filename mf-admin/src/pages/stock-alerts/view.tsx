import { WANTED_PER_PAGE, type WantedSize } from "@poshak/admin-contracts/stock-alerts";
import { BellRing } from "lucide-react";
import type { ViewProps } from "poshak/shared/page/loader";
import { formatDate } from "poshak/shared/text/date";
import { Badge } from "poshak/shared/ui/badge";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import { AdminPage } from "../../frame/admin-page";
import { type Column, DataTable } from "../../kit/data-table";
import { MailNotice } from "../../mail/mail-notice";
import type { loader } from "./loader";

const COLUMNS: Column<WantedSize>[] = [
  {
    header: "Product",
    cell: ({ productId, name }) => <Link to={`/admin/products/${productId}/stock`}>{name}</Link>,
  },
  { header: "Colour and size", cell: ({ colour, size }) => (colour ? `${colour}, ${size}` : size) },
  {
    header: "Waiting",
    cell: ({ waiting, bySms }) => (bySms > 0 ? `${waiting} (${bySms} by SMS)` : waiting),
  },
  { header: "Since", cell: ({ since }) => formatDate(since, "en") },
  { header: "Stock", cell: (size) => <StockBadge {...size} /> },
];

function StockBadge({ isOffered, stock }: WantedSize): ReactElement {
  if (!isOffered) return <Badge>Not in the shop</Badge>;
  if (stock === 0) return <Badge tone="danger">Sold out</Badge>;
  return <Badge tone="success">{`${stock} in stock`}</Badge>;
}

export default function WaitingListPage({ data }: ViewProps<typeof loader>): ReactElement {
  return (
    <AdminPage
      staff={data.staff}
      title="Waiting list"
      text="Shoppers who asked to be told when a size is back. Add stock, and the shop tells five of them an hour for each piece. Texts go from 9 am to 8 pm."
    >
      <MailNotice status={data.mail} />
      <DataTable
        label="Sizes that shoppers wait for"
        columns={COLUMNS}
        rows={data.items}
        rowId={({ sizeId }) => sizeId}
        paging={{ total: data.total, pageSize: WANTED_PER_PAGE }}
        empty={{
          icon: <BellRing />,
          title: "Nobody is waiting",
          text: "Shoppers ask on the page of a product that has a sold-out size.",
        }}
      />
    </AdminPage>
  );
}
