import { fetchStandardPage, type ShownText } from "poshak/shared/api/own-page";
import type { LoaderArgs } from "poshak/shared/page/loader";

export async function loader({
  api,
  shop,
  locale,
}: LoaderArgs): Promise<{ text: ShownText | null }> {
  if (!shop.features.extras) return { text: null };
  // A shopper who has come for help gets the form and the contacts, even if this call fails.
  const page = await fetchStandardPage(api, "help", locale).catch(() => null);
  return { text: page?.text ?? null };
}
