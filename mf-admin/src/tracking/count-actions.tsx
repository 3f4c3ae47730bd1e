import type { OrderChangeInput } from "@poshak/admin-contracts/order-changes";
import type { AdminOrder, AdminParcel } from "@poshak/admin-contracts/orders";
import type { ToCount } from "@poshak/admin-contracts/tracking";
import { isApiError } from "poshak/shared/api/api-error";
import { Button } from "poshak/shared/ui/button";
import { type ReactElement, useState } from "react";
import { ConfirmButton } from "../kit/confirm";
import { useSaved } from "../kit/use-action";
import { useReload } from "../kit/use-reload";
import { LostDialog } from "../orders/dialogs/lost-dialog";
import { ReturnDialog } from "../orders/dialogs/return-dialog";
import { changeOrder } from "../orders/order-calls";
import { dismissCount } from "./calls";

const DIALOGS = {
  "partly-delivered": "return",
  "coming-back": "refused",
  back: "refused",
  lost: "lost",
} as const;

interface CountActionsProps {
  item: ToCount;
  order: AdminOrder;
  parcel: AdminParcel;
}

/** Leads into the order's own return dialog, filled in as far as the courier's word goes. */
export function CountActions({ item, order, parcel }: CountActionsProps): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const reload = useReload();
  const saved = useSaved(() => setOpen(false));
  const kind = DIALOGS[item.outcome];

  async function send(change: OrderChangeInput): Promise<void> {
    try {
      await changeOrder(order, change);
    } catch (error) {
      if (isApiError(error) && error.problem?.code === "order-changed") await reload();
      throw error;
    }
    await saved(`${kind === "lost" ? "Wrote off" : "Counted"} ${parcel.number}`);
  }

  return (
    <>
      <Button size="small" onClick={() => setOpen(true)}>
        {kind === "lost" ? "Write off" : "Count"}
      </Button>
      {parcel.state === "Delivered" && (
        <ConfirmButton
          variant="quiet"
          title={`Is nothing of ${parcel.number} coming back?`}
          text="It leaves the list, and its stock and money stay as they are. You can still take a return on the order."
          confirmLabel="Take it off the list"
          onConfirm={() => dismissCount(item.id)}
        >
          Nothing to count
        </ConfirmButton>
      )}
      {isOpen && kind === "lost" && (
        <LostDialog order={order} parcel={parcel} onSend={send} onClose={() => setOpen(false)} />
      )}
      {isOpen && kind !== "lost" && (
        <ReturnDialog
          kind={kind}
          order={order}
          parcel={kind === "return" ? undefined : parcel}
          onSend={send}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
