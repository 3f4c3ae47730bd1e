import { refundDue, uncheckedAmount } from "@poshak/admin-contracts/order-balance";
import {
  type AdminRequest,
  type OrderRequests,
  REQUESTS_PER_PAGE,
  type RequestQuery,
  type RequestQueue,
} from "@poshak/admin-contracts/order-requests";
import { localePrefix } from "poshak/shared/contracts/locale";
import { findSizes } from "../../catalog/find-sizes";
import type { ApiContext, ShopData } from "../../kernel/context";
import { readPage } from "../../kernel/read-page";
import { notFound } from "../../kernel/refusal";
import type { Database } from "../../kernel/tables";
import { filterOrders } from "../../orders/filter-orders";
import { orderNumber } from "../../orders/order-ids";
import { readLines } from "../../orders/order-lines";
import { privatePath } from "../../orders/private-link";
import type { Order } from "../../orders/tables";
import { pricedForOrder } from "../wanted-lines";
import { askedPieces, isOpen, requestsOf } from "./stored-requests";
import type { OrderRequest } from "./tables";

/** Open requests come oldest first, and the others newest first. */
export async function readRequestQueue(
  shop: ShopData,
  { show, page }: RequestQuery,
): Promise<RequestQueue> {
  const { db } = shop;
  const requests = db.selectFrom("orderRequests");
  const shown = requests.selectAll().where("state", show ? "!=" : "=", "open");
  const ordered = shown.orderBy("id", show ? "desc" : "asc");
  const { items, total } = await readPage(ordered, page, REQUESTS_PER_PAGE);
  const { open } = await requests
    .select(db.fn.countAll<number>().as("open"))
    .where("state", "=", "open")
    .executeTakeFirstOrThrow();
  return { items: await Promise.all(items.map((one) => present(shop, one))), total, open };
}

export async function readOrderRequests(context: ApiContext, id: number): Promise<OrderRequests> {
  const order = await realOrder(context.db, id);
  const requests = await requestsOf(context.db, id);
  return {
    requests: await Promise.all(requests.map((one) => present(context, one))),
    privateUrl: context.publicUrl() + localePrefix(order.locale) + privatePath(order),
  };
}

async function present({ db, now }: ShopData, request: OrderRequest): Promise<AdminRequest> {
  const order = await realOrder(db, request.orderId);
  const pieces = askedPieces(request);
  const wantedIds = isOpen(request) ? pieces.map(({ wanted }) => wanted.sizeId) : [];
  const onSale = (await findSizes(db, now(), "id", wantedIds)).filter((size) => size.isAvailable);
  const lines = onSale.length > 0 ? await readLines(db, order.id) : [];
  return {
    ...request,
    pieces,
    offers: await pricedForOrder(db, now(), onSale, lines),
    wasConfirmed: request.wasConfirmed === 1,
    answer: request.answer ?? "",
    order: {
      ...order,
      number: orderNumber(order),
      hasEmail: Boolean(order.email),
      refundDue: refundDue(order),
      unchecked: uncheckedAmount(order),
    },
  };
}

function realOrder(db: Database, id: number): Promise<Order> {
  const orders = filterOrders(db, {}).selectAll();
  return orders.where("id", "=", id).executeTakeFirstOrThrow(() => notFound("This order"));
}
