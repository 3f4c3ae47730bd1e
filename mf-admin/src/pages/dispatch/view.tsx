import { Truck } from "lucide-react";
import type { ViewProps } from "poshak/shared/page/loader";
import { buttonClass, LinkButton } from "poshak/shared/ui/button";
import { EmptyState } from "poshak/shared/ui/empty-state";
import { Notice } from "poshak/shared/ui/notice";
import type { ReactElement } from "react";
import { BatchPanel } from "../../dispatch/batch-panel";
import { batchesOf, tasksOf } from "../../dispatch/batches";
import { ReadyPanel } from "../../dispatch/ready-panel";
import { SheetPanel } from "../../dispatch/sheet-panel";
import { TasksPanel } from "../../dispatch/tasks-panel";
import { useBooking } from "../../dispatch/use-booking";
import { useLiveDispatch } from "../../dispatch/use-live-dispatch";
import { AdminPage } from "../../frame/admin-page";
import { RefusedOrders } from "../../orders/queue/refused-orders";
import type { loader } from "./loader";

export default function DispatchPage({ data }: ViewProps<typeof loader>): ReactElement {
  const { staff, dispatch } = data;
  const failure = useLiveDispatch(dispatch);
  const booker = useBooking();
  const batches = batchesOf(dispatch.bookings);
  const { tasks, held } = tasksOf(dispatch);
  const waiting = tasks.length + held.length;
  const shortcut = waiting > 0 && (
    <a href="#to-see-to" className={buttonClass({ variant: "danger", size: "small" })}>
      {`${waiting} to see to`}
    </a>
  );
  const isEmpty =
    dispatch.unbooked.length + dispatch.bookings.length + dispatch.onSheets.length === 0;
  const sheets = [...new Set(dispatch.onSheets.map(({ sheet }) => sheet))];
  return (
    <AdminPage staff={staff} title="Dispatch" actions={shortcut} narrow>
      {failure && <Notice tone="warning">{`This page may be out of date. ${failure}`}</Notice>}
      {booker.report && <RefusedOrders title="These were left out" report={booker.report} />}
      <ReadyPanel dispatch={dispatch} booker={booker} isOwner={staff.role === "owner"} />
      {batches.map((batch) => (
        <BatchPanel key={batch.key} batch={batch} pauses={dispatch.pauses} />
      ))}
      {sheets.map((name) => (
        <SheetPanel
          key={name}
          courierName={name}
          parcels={dispatch.onSheets.filter(({ sheet }) => sheet === name)}
        />
      ))}
      <TasksPanel dispatch={dispatch} booker={booker} />
      {isEmpty && (
        <EmptyState
          icon={<Truck />}
          title="Nothing to send"
          text="Confirmed orders and replacements wait here until a courier has them."
        >
          <LinkButton variant="secondary" to="/admin/calls">
            Go to Calls
          </LinkButton>
        </EmptyState>
      )}
    </AdminPage>
  );
}
