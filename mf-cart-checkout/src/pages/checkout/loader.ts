import { type City, fetchCities } from "poshak/shared/api/cities";
import type { LoaderArgs } from "poshak/shared/page/loader";

export async function loader({ api, locale }: LoaderArgs): Promise<{ cities: City[] }> {
  return { cities: await fetchCities(api, locale) };
}
