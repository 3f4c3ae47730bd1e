import { fetchCities } from "poshak/shared/api/cities";
import { redirect } from "poshak/shared/page/loader";
import { type AdminLoader, adminLoader } from "../../kit/admin-loader";
import type { OrderPanelsProps } from "../../orders/detail/order-panels";
import { fetchOrder, fetchQueue } from "../../orders/order-calls";

export const loader: AdminLoader<OrderPanelsProps> = adminLoader(async ({ api, params }) => {
  const { id = "" } = params;
  if (!/^[1-9]\d{0,8}$/.test(id)) throw redirect("/admin/not-found");
  const [order, cities] = await Promise.all([fetchOrder(id), fetchCities(api, "en")]);
  const { orders } = await fetchQueue({ search: order.phone });
  return { order, cities, others: orders.filter((other) => other.id !== order.id) };
});
