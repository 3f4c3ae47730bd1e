import type { OrderChangeInput, Reversal } from "@poshak/admin-contracts/order-changes";
import type { OrderAction } from "@poshak/admin-contracts/order-terms";
import type { AdminParcel, OrderDetail } from "@poshak/admin-contracts/orders";
import { type OnlinePayment, refundsUnderWay } from "@poshak/admin-contracts/payments";
import { isApiError } from "poshak/shared/api/api-error";
import type { Poisha } from "poshak/shared/contracts/money";
import { useState } from "react";
import { useSaved } from "../../kit/use-action";
import { useReload } from "../../kit/use-reload";
import type { Step } from "../dialogs/step-dialog";
import { changeOrder, reverseEntry } from "../order-calls";

export type DialogName =
  | Step
  | "ship"
  | "advance"
  | "cash"
  | "refund"
  | "cancel"
  | "recipient"
  | "items"
  | "adjust"
  | "refused"
  | "lost"
  | "return"
  | "exchange";

/** What the parts of an order's page can see and do. */
export interface OrderDesk {
  order: OrderDetail;
  /** What has been paid once the online refunds under way are complete. */
  paidAfterRefunds: Poisha;
  can(action: OrderAction): boolean;
  dialog: DialogName | undefined;
  /** The parcel that the dialog is about, as it was on opening. */
  parcel: AdminParcel | undefined;
  open(dialog: DialogName | undefined, parcel?: AdminParcel): void;
  /** For a form, which shows the refusal if this rejects. */
  send(change: OrderChangeInput): Promise<void>;
  reverse(reversal: Reversal): Promise<void>;
}

const DONE: Partial<Record<OrderAction, string>> = {
  confirm: "Order confirmed",
  ship: "Parcel shipped",
  deliver: "Parcel delivered",
  cancel: "Order cancelled",
};

export function useOrderDesk(order: OrderDetail, onlinePayments: OnlinePayment[]): OrderDesk {
  const reload = useReload();
  const [opened, setOpened] = useState<{ dialog?: DialogName; parcel?: AdminParcel }>({});
  const saved = useSaved(() => setOpened({}));

  async function finish(change: Promise<unknown>, message = "Saved"): Promise<void> {
    try {
      await change;
    } catch (error) {
      // Shows the colleague's change, and lets the next try build on it.
      const code = isApiError(error) && error.problem?.code;
      if (code === "order-changed" || code === "request-closed") await reload();
      throw error;
    }
    await saved(message);
  }

  return {
    order,
    paidAfterRefunds: order.paid - refundsUnderWay(onlinePayments),
    can: (action) => order.actions.includes(action),
    dialog: opened.dialog,
    parcel: opened.parcel,
    open: (dialog, parcel) => setOpened({ dialog, parcel }),
    send: (request) => finish(changeOrder(order, request), DONE[request.action]),
    reverse: (reversal) => finish(reverseEntry(order, reversal), "Entry reversed"),
  };
}
