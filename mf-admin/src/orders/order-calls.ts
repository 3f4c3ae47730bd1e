import type { BulkChange, OrderChangeInput, Reversal } from "@poshak/admin-contracts/order-changes";
import {
  type AdminOrder,
  type OrderDetail,
  type OrderQueue,
  type OrderReport,
  orderDetailSchema,
  orderQueueSchema,
  orderReportSchema,
} from "@poshak/admin-contracts/orders";
import { isApiError } from "poshak/shared/api/api-error";
import type { ApiRequest } from "poshak/shared/contracts/transport";
import type * as z from "zod/mini";
import { adminCall } from "../kit/admin-call";

export const ORDERS = "/api/v1/admin/orders";
export const BLOCKED_PHONES = "/api/v1/admin/blocked-phones";

export function fetchQueue(query: ApiRequest["query"]): Promise<OrderQueue> {
  return adminCall({ path: ORDERS, query }, orderQueueSchema);
}

export function fetchOrder(id: number): Promise<OrderDetail> {
  return adminCall({ path: `${ORDERS}/${id}` }, orderDetailSchema);
}

/** Posts a change. A problem with `change.courier` is reported for `courier`, as forms name it. */
async function postChange<Schema extends z.ZodMiniType>(
  path: string,
  body: object,
  schema: Schema,
): Promise<z.infer<Schema>> {
  try {
    return await adminCall({ method: "POST", path, body }, schema);
  } catch (error) {
    const problems = (isApiError(error) && error.problem?.problems) || [];
    for (const problem of problems) problem.field = problem.field?.replace(/^change\./, "");
    throw error;
  }
}

export function changeOrder(order: AdminOrder, change: OrderChangeInput): Promise<OrderDetail> {
  const { id, version } = order;
  return postChange(`${ORDERS}/${id}/changes`, { version, change }, orderDetailSchema);
}

export function reverseEntry(order: AdminOrder, reversal: Reversal): Promise<OrderDetail> {
  const { id, version } = order;
  return postChange(`${ORDERS}/${id}/reversals`, { version, ...reversal }, orderDetailSchema);
}

export type Ticked = BulkChange["orders"][number];

export function changeOrders(orders: Ticked[], change: OrderChangeInput): Promise<OrderReport> {
  return postChange("/api/v1/admin/order-changes", { orders, change }, orderReportSchema);
}

export function idList(orders: AdminOrder[]): string {
  return orders.map((order) => order.id).join(",");
}
