import {
  MAX_TAG_BYTES,
  ORDER_CAMPAIGNS,
  type OrderCampaigns,
  orderCampaignsSchema,
} from "@poshak/admin-contracts/landings";
import {
  MAX_ORDER_SEARCH,
  type OrderFilter,
  type OrderQueue,
  QUEUES,
} from "@poshak/admin-contracts/orders";
import { adminCall } from "../../kit/admin-call";
import { type AdminLoader, adminLoader, pageNumber } from "../../kit/admin-loader";
import { fetchQueue } from "../../orders/order-calls";

export const loader: AdminLoader<OrderQueue & { filter: OrderFilter; sources: OrderCampaigns }> =
  adminLoader(async ({ query }) => {
    const filter = {
      queue: QUEUES.find((queue) => queue === query.get("status")),
      search: query.get("q")?.slice(0, MAX_ORDER_SEARCH),
      channel: query.get("channel")?.slice(0, MAX_TAG_BYTES),
      campaign: query.get("campaign")?.slice(0, MAX_TAG_BYTES),
    };
    const [queue, sources] = await Promise.all([
      fetchQueue({ ...filter, page: pageNumber(query) }),
      adminCall({ path: ORDER_CAMPAIGNS }, orderCampaignsSchema),
    ]);
    return { filter, sources, ...queue };
  });
