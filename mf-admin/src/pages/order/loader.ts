import { fetchCities } from "poshak/shared/api/cities";
import { reviewLinkSchema } from "poshak/shared/contracts/admin-reviews";
import { redirect } from "poshak/shared/page/loader";
import { adminCall } from "../../kit/admin-call";
import { type AdminLoader, adminLoader } from "../../kit/admin-loader";
import type { OrderPanelsProps } from "../../orders/detail/order-panels";
import { fetchOrder, fetchQueue } from "../../orders/order-calls";

export const loader: AdminLoader<OrderPanelsProps> = adminLoader(async ({ api, params }) => {
  const { id = "" } = params;
  if (!/^[1-9]\d{0,8}$/.test(id)) throw redirect("/admin/not-found");
  const [order, cities, reviewLink] = await Promise.all([
    fetchOrder(id),
    fetchCities(api, "en"),
    adminCall({ path: `/api/v1/admin/orders/${id}/review-link` }, reviewLinkSchema),
  ]);
  const { orders } = await fetchQueue({ search: order.phone });
  const others = orders.filter((other) => other.id !== order.id);
  return { order, cities, others, reviewUrl: reviewLink.url };
});
