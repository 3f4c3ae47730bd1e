import {
  MAX_ORDER_SEARCH,
  type OrderFilter,
  type OrderQueue,
  QUEUES,
} from "@poshak/admin-contracts/orders";
import { type AdminLoader, adminLoader, pageNumber } from "../../kit/admin-loader";
import { fetchQueue } from "../../orders/order-calls";

export const loader: AdminLoader<OrderQueue & { filter: OrderFilter }> = adminLoader(
  async ({ query }) => {
    const filter = {
      queue: QUEUES.find((queue) => queue === query.get("status")),
      search: query.get("q")?.slice(0, MAX_ORDER_SEARCH),
    };
    return { filter, ...(await fetchQueue({ ...filter, page: pageNumber(query) })) };
  },
);
