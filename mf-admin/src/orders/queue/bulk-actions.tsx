import type { AdminOrder, OrderReport } from "poshak/shared/contracts/admin-orders";
import type { OrderChangeInput } from "poshak/shared/contracts/order-changes";
import type { OrderAction } from "poshak/shared/contracts/order-states";
import { usePage } from "poshak/shared/runtime/page-context";
import { Button, LinkButton } from "poshak/shared/ui/button";
import { type ReactElement, useState } from "react";
import { toast } from "react-hot-toast";
import { ConfirmButton } from "../../kit/confirm";
import { useAction } from "../../kit/use-action";
import { CancelDialog } from "../dialogs/cancel-dialog";
import { ShipDialog } from "../dialogs/ship-dialog";
import { changeOrders, idList } from "../order-calls";
import { counted, taka } from "../wording";
import { ExportButton } from "./export-button";

interface BulkActionsProps {
  orders: AdminOrder[];
  onDone(report: OrderReport): void;
}

/** A move is offered when any ticked order can take it; the report names those that could not. */
export function BulkActions({ orders, onDone }: BulkActionsProps): ReactElement {
  const { reload } = usePage();
  const { run, busy } = useAction();
  const [dialog, setDialog] = useState<"ship" | "cancel">();
  const able = (action: OrderAction): AdminOrder[] =>
    orders.filter((order) => order.actions.includes(action));
  const ids = idList(orders);
  const cash = able("cash").reduce((sum, order) => sum + order.toCollect, 0);

  async function send(change: OrderChangeInput): Promise<void> {
    const report = await changeOrders(orders, change);
    await reload();
    if (report.accepted > 0) toast.success(`${counted(report.accepted, "order")} changed`);
    onDone(report);
  }

  function offer(action: OrderAction, label: string, onClick: () => void): ReactElement | false {
    const variant = action === "cancel" ? "secondary" : "primary";
    return (
      able(action).length > 0 && (
        <Button variant={variant} size="small" disabled={busy} onClick={onClick}>
          {label}
        </Button>
      )
    );
  }

  const dialogProps = { onSend: send, onClose: () => setDialog(undefined) };
  return (
    <>
      {offer("confirm", "Confirm", () => run(() => send({ action: "confirm" })))}
      {offer("ship", "Ship", () => setDialog("ship"))}
      {offer("deliver", "Mark delivered", () => run(() => send({ action: "deliver" })))}
      {cash > 0 && (
        <ConfirmButton
          variant="primary"
          title={`Record ${taka(cash)}?`}
          text={`That is the whole balance of ${counted(able("cash").length, "delivered order")}.`}
          confirmLabel="Record"
          onConfirm={() => send({ action: "cash", method: "Cash" })}
        >
          Record the cash
        </ConfirmButton>
      )}
      {offer("cancel", "Cancel orders", () => setDialog("cancel"))}
      <ExportButton filter={{ ids }} />
      <LinkButton variant="secondary" size="small" to={`/admin/orders/packing-slips?ids=${ids}`}>
        Print
      </LinkButton>
      {dialog === "ship" && <ShipDialog {...dialogProps} />}
      {dialog === "cancel" && (
        <CancelDialog what={counted(able("cancel").length, "order")} {...dialogProps} />
      )}
    </>
  );
}
