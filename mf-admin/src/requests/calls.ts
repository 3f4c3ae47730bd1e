import {
  type OrderRequests,
  orderRequestsSchema,
  REQUESTS,
  type RequestQuery,
  type RequestQueue,
  requestQueueSchema,
} from "@poshak/admin-contracts/order-requests";
import { isApiError } from "poshak/shared/api/api-error";
import { adminCall } from "../kit/admin-call";
import { ORDERS } from "../orders/order-calls";

export function fetchRequestQueue(query: Partial<RequestQuery> = {}): Promise<RequestQueue> {
  return adminCall({ path: REQUESTS, query }, requestQueueSchema);
}

export function fetchOrderRequests(orderId: number): Promise<OrderRequests> {
  return adminCall({ path: `${ORDERS}/${orderId}/requests` }, orderRequestsSchema);
}

/** If somebody else was first, the page shows what they did before the refusal is passed on. */
export async function answerRequest(
  { id, step, body }: { id: number; step: "decline" | "close"; body?: object },
  reload: () => Promise<void>,
): Promise<void> {
  try {
    await adminCall({ method: "POST", path: `${REQUESTS}/${id}/${step}`, body });
  } catch (error) {
    if (isApiError(error) && error.problem?.code === "request-closed") await reload();
    throw error;
  }
}
