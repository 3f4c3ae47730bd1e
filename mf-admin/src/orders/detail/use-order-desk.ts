import { isApiError } from "poshak/shared/api/api-error";
import type { OrderDetail } from "poshak/shared/contracts/admin-orders";
import { type OnlinePayment, refundsUnderWay } from "poshak/shared/contracts/admin-payments";
import type { Poisha } from "poshak/shared/contracts/money";
import type { OrderChangeInput } from "poshak/shared/contracts/order-changes";
import type { OrderAction } from "poshak/shared/contracts/order-states";
import { usePage } from "poshak/shared/runtime/page-context";
import { useState } from "react";
import { useSaved } from "../../kit/use-action";
import type { Step } from "../dialogs/step-dialog";
import { changeOrder } from "../order-calls";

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
  | "return"
  | "exchange";

/** What the parts of an order's page can see and do. */
export interface OrderDesk {
  order: OrderDetail;
  /** What has been paid once the online refunds under way are complete. */
  paidAfterRefunds: Poisha;
  can(action: OrderAction): boolean;
  dialog: DialogName | undefined;
  open(dialog: DialogName | undefined): void;
  /** For a form, which shows the refusal if this rejects. */
  send(change: OrderChangeInput): Promise<void>;
}

const DONE: Partial<Record<OrderAction, string>> = {
  confirm: "Order confirmed",
  ship: "Order shipped",
  deliver: "Order delivered",
  cancel: "Order cancelled",
};

export function useOrderDesk(order: OrderDetail, onlinePayments: OnlinePayment[]): OrderDesk {
  const { reload } = usePage();
  const [dialog, open] = useState<DialogName>();
  const saved = useSaved(() => open(undefined));

  async function change(request: OrderChangeInput): Promise<void> {
    try {
      await changeOrder(order, request);
    } catch (error) {
      // Shows the colleague's change, and lets the next try build on it.
      if (isApiError(error) && error.problem?.code === "order-changed") await reload();
      throw error;
    }
  }

  return {
    order,
    paidAfterRefunds: order.paid - refundsUnderWay(onlinePayments),
    can: (action) => order.actions.includes(action),
    dialog,
    open,
    send: (request) => change(request).then(() => saved(DONE[request.action] ?? "Saved")),
  };
}
