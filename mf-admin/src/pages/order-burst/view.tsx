import type { Burst } from "@poshak/admin-contracts/order-bursts";
import type { OrderReport } from "@poshak/admin-contracts/orders";
import type { ViewProps } from "poshak/shared/page/loader";
import { formatDateTime } from "poshak/shared/text/date";
import { type ReactElement, useState } from "react";
import { Link } from "react-router-dom";
import { AdminPage } from "../../frame/admin-page";
import { counted } from "../../kit/counted";
import { type Column, DataTable } from "../../kit/data-table";
import { FilterSelect, useFilter } from "../../kit/filters";
import { FieldRow } from "../../kit/form";
import { Muted } from "../../kit/layout";
import { PausedNetworks } from "../../orders/burst/paused-networks";
import { SPANS } from "../../orders/burst/spans";
import { StopBurstButton } from "../../orders/burst/stop-burst-button";
import { ReportDialog } from "../../orders/queue/refused-orders";
import { taka } from "../../orders/wording";
import type { loader } from "./loader";

const COLUMNS: Column<Burst["orders"][number]>[] = [
  {
    header: "Order",
    cell: ({ id, number, name }) => <Link to={`/admin/orders/${id}`}>{`${number} · ${name}`}</Link>,
  },
  { header: "Phone", cell: ({ phone }) => phone },
  { header: "Network", cell: ({ network }) => network ?? "Not known" },
  { header: "Total", kind: "number", cell: ({ total }) => taka(total) },
  { header: "Placed", kind: "wide", cell: ({ placedAt }) => formatDateTime(placedAt, "en") },
  { header: "Note", kind: "actions", cell: ({ spared }) => spared && <Muted>{spared}</Muted> },
];

export default function OrderBurstPage({ data }: ViewProps<typeof loader>): ReactElement {
  const { orders, total } = data;
  const [report, setReport] = useState<OrderReport>();
  const chosen = useFilter("from").value;
  const senders = [...optionsOf("Phone", data.phones), ...optionsOf("Network", data.networks)];
  if (chosen && !senders.some(({ value }) => value === chosen)) {
    senders.push({ value: chosen, label: chosen });
  }
  return (
    <AdminPage
      staff={data.staff}
      title="Stop a prank"
      text="Choose a time and a sender, tick the false orders, and cancel and block them at once. Many real shoppers can share one network."
      back={{ to: "/admin/orders", label: "Orders" }}
    >
      <PausedNetworks paused={data.paused} />
      <FieldRow>
        <FilterSelect label="Placed in" name="span" options={SPANS} />
        <FilterSelect
          label="From"
          name="from"
          options={[{ value: "", label: "From anyone" }, ...senders]}
        />
      </FieldRow>
      {total > orders.length && (
        <Muted>{`These are the newest ${orders.length} of ${counted(total, "order")}.`}</Muted>
      )}
      <DataTable
        label="Recent orders from the website"
        columns={COLUMNS}
        rows={orders}
        rowId={({ id }) => id}
        empty={{ title: "No orders here", text: "Try a longer time or another sender." }}
        selection={{
          label: ({ number }) => `order ${number}`,
          actions: (ticked, clear) => (
            <StopBurstButton
              orders={ticked}
              onDone={(outcome) => {
                clear();
                setReport(outcome);
              }}
            />
          ),
        }}
      />
      <ReportDialog report={report} onClose={() => setReport(undefined)} />
    </AdminPage>
  );
}

function optionsOf(kind: string, sources: Burst["phones"]): { value: string; label: string }[] {
  return sources.map(({ from, orders }) => ({
    value: from,
    label: `${kind} ${from} (${counted(orders, "order")})`,
  }));
}
