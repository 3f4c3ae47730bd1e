import type { PublishedLook } from "@poshak/admin-contracts/look";
import { type AdminOrder, orderFilterSchema } from "@poshak/admin-contracts/orders";
import { redirect } from "poshak/shared/page/loader";
import { type AdminLoader, adminLoader } from "../../kit/admin-loader";
import { fetchPublishedLook } from "../../look/calls";
import { fetchQueue } from "../../orders/order-calls";

interface Papers {
  isInvoice: boolean;
  orders: AdminOrder[];
  /** Read afresh, since this tab may be older than the last publishing. */
  look: PublishedLook;
}

export const loader: AdminLoader<Papers> = adminLoader(async ({ path, query }) => {
  const filter = orderFilterSchema.safeParse({ ids: query.get("ids") }).data;
  const orders = filter ? (await fetchQueue(filter)).orders : [];
  if (orders.length === 0) throw redirect("/admin/not-found");
  return {
    isInvoice: path.includes("/invoices"),
    orders: orders.reverse(),
    look: await fetchPublishedLook(),
  };
});
