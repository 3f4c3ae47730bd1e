import { fetchCities } from "poshak/shared/api/cities";
import { toPoisha } from "poshak/shared/contracts/money";
import { type AdminLoader, adminLoader } from "../../kit/admin-loader";
import type { DeliveryTerms } from "../../orders/form/order-values";
import { fetchPromises } from "../../promises/calls";

export const loader: AdminLoader<DeliveryTerms> = adminLoader(async ({ api }) => {
  const [cities, promises] = await Promise.all([fetchCities(api, "en"), fetchPromises()]);
  const { freeDeliveryFrom: from } = promises;
  return { cities, freeDeliveryFrom: from && toPoisha(from) };
});
