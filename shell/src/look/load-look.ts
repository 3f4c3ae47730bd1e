import { hangerIcon, type PageLook, shopWithLookSchema } from "poshak/internal/contracts/look";
import { call } from "poshak/shared/api/call";
import type { Api } from "poshak/shared/contracts/transport";
import type * as z from "zod/mini";
import { loadShop } from "../screen/load-shop";
import type { PageData } from "../screen/page-data";

const GROUND = "#faf7f2";
const ACCENT = "#96391f";

/** For a backend that has no look. */
const PLAIN_LOOK: PageLook = {
  css: "",
  themeColor: GROUND,
  icon: `data:image/svg+xml,${encodeURIComponent(hangerIcon(ACCENT, GROUND))}`,
};

/** What shoppers last saw, which the error pages keep while the API is down. */
let lastPublished = PLAIN_LOOK;

/** The look is taken out of the shop, since the shop is inlined in every page. */
export async function loadShopAndLook(
  api: Api,
): Promise<Pick<PageData, "shop" | "shopKnown"> & { look: PageLook }> {
  const loaded = await loadShop(api, () => call(api, { path: "/api/v1/shop" }, shopWithLookSchema));
  if (!loaded.shopKnown) return { ...loaded, look: lastPublished };
  const { look = PLAIN_LOOK, ...shop }: z.infer<typeof shopWithLookSchema> = loaded.shop;
  if (!look.unpublished) lastPublished = look;
  return { shop, shopKnown: true, look };
}
