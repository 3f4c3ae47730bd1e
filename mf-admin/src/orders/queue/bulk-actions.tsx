import type { AdminOrder, OrderReport } from "poshak/shared/contracts/admin-orders";
import type { OrderChangeInput } from "poshak/shared/contracts/order-changes";
import type { OrderAction } from "poshak/shared/contracts/order-states";
import { usePage } from "poshak/shared/runtime/page-context";
import { Button, LinkButton } from "poshak/shared/ui/button";
import { type ReactElement, useState } from "react";
import { toast } from "react-hot-toast";
import { ConfirmButton } from "../../kit/confirm";
import { counted } from "../../kit/counted";
import { CancelDialog } from "../dialogs/cancel-dialog";
import { ShipDialog } from "../dialogs/ship-dialog";
import { StepDialog } from "../dialogs/step-dialog";
import { changeOrders, idList } from "../order-calls";
import { taka } from "../wording";
import { ExportButton } from "./export-button";

type Move = "confirm" | "ship" | "deliver" | "cancel";

interface BulkActionsProps {
  orders: AdminOrder[];
  onDone(report: OrderReport): void;
}

/** A move is offered when any ticked order can take it; the report names those that could not. */
export function BulkActions({ orders, onDone }: BulkActionsProps): ReactElement {
  const { reload } = usePage();
  const [dialog, setDialog] = useState<Move>();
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
          text={`That is the whole balance of ${counted(able("cash").length, "delivered order")}.`}
          confirmLabel="Record"
          onConfirm={() => send({ action: "cash", method: "Cash" })}
        >
          Record the cash
        </ConfirmButton>
      )}
      {offer("cancel", "Cancel orders")}
      <ExportButton filter={{ ids }} />
      <LinkButton variant="secondary" size="small" to={`/admin/orders/packing-slips?ids=${ids}`}>
        Print
      </LinkButton>
      {(dialog === "confirm" || dialog === "deliver") && (
        <StepDialog action={dialog} what={counted(able(dialog).length, "order")} {...dialogProps} />
      )}
      {dialog === "ship" && <ShipDialog {...dialogProps} />}
      {dialog === "cancel" && (
        <CancelDialog what={counted(able("cancel").length, "order")} {...dialogProps} />
      )}
    </>
  );
}
