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

const NO_SOURCES: OrderCampaigns = { channels: [], campaigns: [] };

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
      // The queue is the day's work, and can do without these two filters.
      adminCall({ path: ORDER_CAMPAIGNS }, orderCampaignsSchema).catch(() => NO_SOURCES),
    ]);
    return { filter, sources, ...queue };
  });
