import {
  PAYOUT_PAGE_SIZE,
  type PayoutSummary,
  type Payouts,
} from "@poshak/admin-contracts/payouts";
import { Banknote } from "lucide-react";
import { formatDate } from "poshak/shared/text/date";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import { counted } from "../kit/counted";
import { type Column, DataTable } from "../kit/data-table";
import { Muted } from "../kit/layout";
import { taka } from "../orders/wording";
import { StateBadge } from "./badges";
import { PAYOUTS } from "./calls";

const COLUMNS: Column<PayoutSummary>[] = [
  {
    header: "Payout",
    cell: ({ id, courier, reference, lineCount }) => (
      <div>
        <Link to={`${PAYOUTS.to}/${id}`}>{`${courier} ${reference}`}</Link>
        <Muted>{counted(lineCount, "line")}</Muted>
      </div>
    ),
  },
  { header: "Paid", cell: ({ paidAt }) => formatDate(paidAt, "en") },
  {
    header: "State",
    cell: (payout) => (
      <div>
        <StateBadge payout={payout} />
        {payout.waiting > 0 && <Muted>{`${counted(payout.waiting, "line")} waiting`}</Muted>}
      </div>
    ),
  },
  { header: "Net", kind: "number", cell: ({ net }) => (net === null ? "Not given" : taka(net)) },
];

export function PayoutTable({ items, total, canFetch }: Payouts): ReactElement {
  return (
    <DataTable
      label="Payouts"
      columns={COLUMNS}
      rows={items}
      rowId={({ id }) => id}
      paging={{ total, pageSize: PAYOUT_PAGE_SIZE }}
      empty={{
        icon: <Banknote />,
        title: "No payouts yet",
        text: canFetch
          ? "Those of a courier with keys come by themselves. For any other, load its statement."
          : "When a courier pays you, download the statement from its site and load it here.",
      }}
    />
  );
}
