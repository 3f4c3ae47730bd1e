import { type City, fetchCities } from "poshak/shared/api/cities";
import { type AdminLoader, adminLoader } from "../../kit/admin-loader";

/** The view takes the order, since a loader also runs when a pointer merely rests on its link. */
export const loader: AdminLoader<{ cities: City[] }> = adminLoader(async ({ api }) => ({
  cities: await fetchCities(api, "en"),
}));
