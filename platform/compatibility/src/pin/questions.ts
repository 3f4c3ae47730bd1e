import { ADMIN, type Json } from "../data/client";
import type { Shopkeeper } from "./shopkeeper";

const STOREFRONT = [
  "/api/Master/GetMenus",
  "/api/Master/GetCategoryByMenu?menu=MEN",
  "/api/Master/GetAllCity",
  "/api/Product/GetProductbyMenu?menu=MEN",
  "/api/Product/GetProductBySearchParam?searchParam=officewear",
  "/api/v1/sections",
  "/api/v1/policies/return-refund/bn",
];
const OFFICE = [
  "products",
  "menus",
  "sections",
  "sales",
  "sales/1",
  "coupons",
  "reviews",
  "messages",
  "subscribers",
  "mail",
  "mail/1",
  "blocked-phones",
  "synonyms",
  "settings",
  "staff",
  "dashboard",
];
const EXPORTS = ["products", "orders", "orders --courier steadfast"];

/** Everything to ask about the recorded shop. Throws if some queue of orders is empty. */
export async function questionsAbout(keeper: Shopkeeper, orderIds: string[]): Promise<string[]> {
  const { orders, counts } = await keeper.admin("GET", "/orders");
  const empty = Object.keys(counts).filter((queue) => counts[queue] === 0);
  if (empty.length > 0) throw new Error(`No recorded order is in: ${empty.join(", ")}.`);
  const { items } = await keeper.admin("GET", "/products");

  const paths = [
    ...STOREFRONT,
    ...OFFICE.map((path) => `${ADMIN}/${path}`),
    ...items.flatMap(productPaths),
    ...items.flatMap(({ picture }: Json) => picture ?? []),
    ...orders.toReversed().flatMap(orderPaths),
    ...orderIds.map((id) => `/api/Order/GetOrderbyId?orderId=${id}`),
  ];
  return [...paths.map((path) => `GET ${path}`), ...EXPORTS.map((what) => `poshak export ${what}`)];
}

function productPaths({ id, sku }: Json): string[] {
  return [
    `${ADMIN}/products/${id}`,
    `${ADMIN}/products/${id}/stock-movements`,
    `/api/Product/GetProductbycodeName?sku=${sku}`,
    `/api/v1/products/${id}/reviews`,
  ];
}

function orderPaths({ id, trackingId, paymentMethod, status }: Json): string[] {
  return [
    `${ADMIN}/orders/${id}`,
    `/api/Order/GetOrderInfobyTracking?trackingNo=${trackingId}`,
    ...(paymentMethod === "cod" ? [] : [`${ADMIN}/orders/${id}/online-payments`]),
    ...(status === "Completed" ? [`${ADMIN}/orders/${id}/review-link`] : []),
  ];
}
