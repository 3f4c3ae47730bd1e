import type { PayableOrder } from "poshak/shared/api/orders";
import type { OnlineMethod } from "poshak/shared/contracts/shop";

export interface PaymentProps {
  orderId: string;
  order: PayableOrder;
}

/** What the view of each flow is given. */
export interface FlowProps extends PaymentProps {
  method: OnlineMethod;
}
