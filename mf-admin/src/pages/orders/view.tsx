import { type OrderReport, QUEUE_PAGE_SIZE, URGENT_QUEUES } from "@poshak/admin-contracts/orders";
import { Package } from "lucide-react";
import { ORDER_STATUSES } from "poshak/shared/contracts/order-states";
import type { ViewProps } from "poshak/shared/page/loader";
import { LinkButton } from "poshak/shared/ui/button";
import { type ReactElement, useState } from "react";
import { AdminPage } from "../../frame/admin-page";
import { DataTable } from "../../kit/data-table";
import { Filters, FilterTabs, SearchBox } from "../../kit/filters";
import { Actions } from "../../kit/layout";
import { BulkActions } from "../../orders/queue/bulk-actions";
import { ExportButton } from "../../orders/queue/export-button";
import { QUEUE_COLUMNS } from "../../orders/queue/queue-columns";
import { ReportDialog } from "../../orders/queue/refused-orders";
import { SourceFilters } from "../../orders/queue/source-filters";
import type { loader } from "./loader";

export default function OrdersPage({ data }: ViewProps<typeof loader>): ReactElement {
  const { staff, orders, total, counts, filter } = data;
  const [report, setReport] = useState<OrderReport>();
  const urgent = URGENT_QUEUES.filter((queue) => counts[queue] > 0 || queue === filter.queue);
  const tabs = [...urgent, ...ORDER_STATUSES].map((queue) => ({
    value: queue,
    label: queue,
    count: counts[queue],
  }));
  const isFiltered = Object.values(filter).some(Boolean);
  return (
    <AdminPage
      staff={staff}
      title="Orders"
      actions={
        <>
          <LinkButton variant="secondary" size="small" to="/admin/orders/prank">
            Stop a prank
          </LinkButton>
          <ExportButton filter={filter} />
          <LinkButton size="small" to="/admin/orders/new">
            New order
          </LinkButton>
        </>
      }
    >
      <Filters>
        <SearchBox label="Phone, name or tracking id" />
        <SourceFilters {...data.sources} />
      </Filters>
      <FilterTabs label="Status" name="status" options={[{ value: "", label: "All" }, ...tabs]} />
      <DataTable
        label="Orders"
        columns={QUEUE_COLUMNS}
        rows={orders}
        rowId={({ id }) => id}
        paging={{ total, pageSize: QUEUE_PAGE_SIZE }}
        empty={{
          icon: <Package />,
          title: isFiltered ? "No orders here" : "No orders yet",
          text: isFiltered ? "Try another status or search." : "New orders appear here.",
        }}
        selection={{
          label: ({ number }) => `order ${number}`,
          actions: (ticked, clear) => (
            <BulkActions
              orders={ticked}
              onDone={(outcome) => {
                clear();
                setReport(outcome);
              }}
            />
          ),
        }}
      />
      <Actions>
        <LinkButton variant="quiet" size="small" to="/admin/orders/blocked-phones">
          Blocked phones
        </LinkButton>
      </Actions>
      <ReportDialog report={report} onClose={() => setReport(undefined)} />
    </AdminPage>
  );
}
