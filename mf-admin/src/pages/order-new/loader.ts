import { type City, fetchCities } from "poshak/shared/api/cities";
import { type AdminLoader, adminLoader } from "../../kit/admin-loader";

export const loader: AdminLoader<{ cities: City[] }> = adminLoader(async ({ api }) => ({
  cities: await fetchCities(api, "en"),
}));
