import {
  COMING_BACK,
  type ComingBack,
  comingBackCountSchema,
  comingBackSchema,
  type OrderNews,
  orderNewsSchema,
} from "@poshak/admin-contracts/tracking";
import { adminCall } from "../kit/admin-call";
import { ORDERS } from "../orders/order-calls";

export function fetchComingBack(page: number): Promise<ComingBack> {
  return adminCall({ path: COMING_BACK, query: { page } }, comingBackSchema);
}

export async function countComingBack(): Promise<number> {
  return (await adminCall({ path: `${COMING_BACK}/count` }, comingBackCountSchema)).total;
}

export function dismissCount(id: number): Promise<unknown> {
  return adminCall({ method: "POST", path: `${COMING_BACK}/${id}/dismiss` });
}

export function fetchOrderNews(orderId: number): Promise<OrderNews> {
  return adminCall({ path: `${ORDERS}/${orderId}/news` }, orderNewsSchema);
}
