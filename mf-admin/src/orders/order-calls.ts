import {
  type AdminOrder,
  type OrderDetail,
  type OrderQueue,
  orderDetailSchema,
  orderQueueSchema,
} from "poshak/shared/contracts/admin-orders";
import type { OrderChangeInput } from "poshak/shared/contracts/order-changes";
import type { ApiRequest } from "poshak/shared/contracts/transport";
import { adminCall } from "../kit/admin-call";

export const ORDERS = "/api/v1/admin/orders";
export const BLOCKED_PHONES = "/api/v1/admin/blocked-phones";

export function fetchQueue(query: ApiRequest["query"]): Promise<OrderQueue> {
  return adminCall({ path: ORDERS, query }, orderQueueSchema);
}

export function fetchOrder(id: string): Promise<OrderDetail> {
  return adminCall({ path: `${ORDERS}/${id}` }, orderDetailSchema);
}

export function changeOrder(
  { id, version }: AdminOrder,
  change: OrderChangeInput,
): Promise<unknown> {
  return adminCall({ method: "POST", path: `${ORDERS}/${id}/changes`, body: { version, change } });
}

export function idList(orders: AdminOrder[]): string {
  return orders.map((order) => order.id).join(",");
}
