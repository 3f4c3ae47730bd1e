import type { OrderChangeInput } from "@poshak/admin-contracts/order-changes";
import type { OrderAction } from "@poshak/admin-contracts/order-terms";
import type { AdminOrder, OrderReport } from "@poshak/admin-contracts/orders";
import { cashExpected } from "@poshak/admin-contracts/parcel";
import { Button, LinkButton } from "poshak/shared/ui/button";
import { type ReactElement, useState } from "react";
import { toast } from "react-hot-toast";
import { ConfirmButton } from "../../kit/confirm";
import { counted } from "../../kit/counted";
import { useReload } from "../../kit/use-reload";
import { PackingLinks } from "../../packing/packing-links";
import { StopBurstButton } from "../burst/stop-burst-button";
import { CancelDialog } from "../dialogs/cancel-dialog";
import { StepDialog } from "../dialogs/step-dialog";
import { Doubts } from "../doubts";
import { changeOrders, idList, type Ticked } from "../order-calls";
import { taka } from "../wording";
import { BulkShipDialog, withOldestWaiting } from "./bulk-ship-dialog";
import { ExportButton } from "./export-button";

type Move = "confirm" | "ship" | "deliver" | "cancel";

interface BulkActionsProps {
  orders: AdminOrder[];
  onDone(report: OrderReport): void;
}

const asSeen = (orders: AdminOrder[]): Ticked[] =>
  orders.map(({ id, version }) => ({ id, version }));

/** A move is offered when any ticked order can take it; the report names those that could not. */
export function BulkActions({ orders, onDone }: BulkActionsProps): ReactElement {
  const reload = useReload();
  const [dialog, setDialog] = useState<Move>();
  const able = (action: OrderAction): AdminOrder[] =>
    orders.filter((order) => order.actions.includes(action));
  const ids = idList(orders);
  const paying = able("cash").filter((order) => cashExpected(order) > 0);
  const cash = paying.reduce((sum, order) => sum + cashExpected(order), 0);

  async function send(change: OrderChangeInput, ticked = asSeen(orders)): Promise<void> {
    const report = await changeOrders(ticked, change);
    await reload(() => onDone(report));
    if (report.accepted > 0) toast.success(`${counted(report.accepted, "order")} changed`);
  }

  function offer(action: Move, label: string): ReactElement | false {
    const variant = action === "cancel" ? "secondary" : "primary";
    return (
      able(action).length > 0 && (
        <Button variant={variant} size="small" onClick={() => setDialog(action)}>
          {label}
        </Button>
      )
    );
  }

  const dialogProps = { onSend: send, onClose: () => setDialog(undefined) };
  return (
    <>
      {offer("confirm", "Confirm")}
      {offer("ship", "Ship")}
      {offer("deliver", "Mark delivered")}
      {cash > 0 && (
        <ConfirmButton
          variant="primary"
          title={`Record ${taka(cash)}?`}
          text={`That is the cash awaited for ${counted(paying.length, "delivered order")}.`}
          confirmLabel="Record"
          onConfirm={() => send({ action: "cash", method: "Cash" }, asSeen(paying))}
        >
          Record the cash
        </ConfirmButton>
      )}
      {offer("cancel", "Cancel orders")}
      {able("cancel").length > 0 && <StopBurstButton orders={orders} onDone={onDone} />}
      <ExportButton filter={{ ids }} />
      <PackingLinks orders={orders} variant="secondary" />
      <LinkButton variant="secondary" size="small" to={`/admin/orders/packing-slips?ids=${ids}`}>
        Print
      </LinkButton>
      {(dialog === "confirm" || dialog === "deliver") && (
        <StepDialog action={dialog} what={counted(able(dialog).length, "order")} {...dialogProps}>
          <Doubts orders={able(dialog)} namesOrders />
        </StepDialog>
      )}
      {dialog === "ship" && (
        <BulkShipDialog orders={orders.map(withOldestWaiting)} {...dialogProps} />
      )}
      {dialog === "cancel" && (
        <CancelDialog what={counted(able("cancel").length, "order")} {...dialogProps} />
      )}
    </>
  );
}
