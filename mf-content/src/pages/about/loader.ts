import { fetchStandardPage, type ShownText } from "poshak/shared/api/own-page";
import type { LoaderArgs } from "poshak/shared/page/loader";

interface AboutData {
  text: ShownText | null;
  demo?: boolean | undefined;
}

/** A backend that keeps no pages has no menus either, and tells the demo's story. */
export async function loader({ api, shop, locale }: LoaderArgs): Promise<AboutData> {
  const page = shop.features.extras && (await fetchStandardPage(api, "about-us", locale));
  return page || { text: null, demo: !shop.menus };
}
