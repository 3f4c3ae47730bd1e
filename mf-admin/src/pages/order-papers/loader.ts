import { type AdminOrder, orderFilterSchema } from "poshak/shared/contracts/admin-orders";
import { redirect } from "poshak/shared/page/loader";
import { type AdminLoader, adminLoader } from "../../kit/admin-loader";
import { fetchQueue } from "../../orders/order-calls";

export const loader: AdminLoader<{ isInvoice: boolean; orders: AdminOrder[] }> = adminLoader(
  async ({ path, query }) => {
    const filter = orderFilterSchema.safeParse({ ids: query.get("ids") }).data;
    const orders = filter ? (await fetchQueue(filter)).orders : [];
    if (orders.length === 0) throw redirect("/admin/not-found");
    return { isInvoice: path.includes("/invoices"), orders: orders.reverse() };
  },
);
