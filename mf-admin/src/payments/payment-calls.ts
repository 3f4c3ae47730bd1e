import {
  gatewayFeeSchema,
  type NewRefund,
  newRefundSchema,
  type OnlinePayment,
  onlinePaymentsSchema,
} from "@poshak/admin-contracts/payments";
import type { Poisha } from "poshak/shared/contracts/money";
import * as z from "zod/mini";
import { adminCall } from "../kit/admin-call";
import { ORDERS } from "../orders/order-calls";

/** The API waits for the provider. */
const REFUND_TIMEOUT_MS = 45_000;

export function fetchOnlinePayments(orderId: number): Promise<OnlinePayment[]> {
  return adminCall({ path: `${ORDERS}/${orderId}/online-payments` }, onlinePaymentsSchema);
}

export function setFee(orderId: number, paymentId: number, fee: Poisha): Promise<unknown> {
  return adminCall({
    method: "PUT",
    path: `${ORDERS}/${orderId}/online-payments/${paymentId}/fee`,
    body: z.encode(gatewayFeeSchema, { fee }),
  });
}

export function requestRefund(
  orderId: number,
  paymentId: number,
  refund: NewRefund,
): Promise<unknown> {
  return adminCall({
    method: "POST",
    path: `${ORDERS}/${orderId}/online-payments/${paymentId}/refunds`,
    body: z.encode(newRefundSchema, refund),
    timeoutMs: REFUND_TIMEOUT_MS,
  });
}
