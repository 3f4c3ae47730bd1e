import { reviewLinkSchema } from "@poshak/admin-contracts/reviews";
import { fetchCities } from "poshak/shared/api/cities";
import { fetchDispatch } from "../../dispatch/calls";
import { adminCall } from "../../kit/admin-call";
import { type AdminLoader, adminLoader, idParam } from "../../kit/admin-loader";
import type { OrderPanelsProps } from "../../orders/detail/order-panels";
import { fetchOrder, fetchQueue } from "../../orders/order-calls";
import { fetchOnlinePayments } from "../../payments/payment-calls";
import { fetchOrderRequests } from "../../requests/calls";
import { fetchClaims } from "../../send-money/calls";
import { fetchOrderNews } from "../../tracking/calls";

export const loader: AdminLoader<OrderPanelsProps> = adminLoader(async (args) => {
  const id = idParam(args);
  const [dispatch, order, heard, onlinePayments, cities, reviewLink, asked] = await Promise.all([
    fetchDispatch(id),
    fetchOrder(id),
    fetchOrderNews(id),
    fetchOnlinePayments(id),
    fetchCities(args.api, "en"),
    adminCall({ path: `/api/v1/admin/orders/${id}/review-link` }, reviewLinkSchema),
    fetchOrderRequests(id),
  ]);
  const { orders } = await fetchQueue({ search: order.phone });
  const claims = order.claimState === "open" ? (await fetchClaims({ orderId: id })).claims : [];
  const others = orders.filter((other) => other.id !== order.id);
  return {
    order,
    dispatch,
    heard,
    claims,
    onlinePayments,
    cities,
    others,
    reviewUrl: reviewLink.url,
    ...asked,
  };
});
