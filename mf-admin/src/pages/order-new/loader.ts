import { fetchCities } from "poshak/shared/api/cities";
import { toPoisha } from "poshak/shared/contracts/money";
import { orderStart } from "../../customers/order-start";
import { type AdminLoader, adminLoader } from "../../kit/admin-loader";
import type { DeliveryTerms, OrderValues } from "../../orders/form/order-values";
import { fetchPromises } from "../../promises/calls";

type Data = DeliveryTerms & { start: Partial<OrderValues> };

export const loader: AdminLoader<Data> = adminLoader(async ({ api, query }) => {
  const [cities, promises, start] = await Promise.all([
    fetchCities(api, "en"),
    fetchPromises(),
    orderStart(query),
  ]);
  const { freeDeliveryFrom: from } = promises;
  return { cities, start, freeDeliveryFrom: from && toPoisha(from) };
});
