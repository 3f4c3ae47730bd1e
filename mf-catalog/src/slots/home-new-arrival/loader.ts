import { fetchTiles } from "poshak/shared/api/catalog";
import type { ProductTile } from "poshak/shared/api/catalog-model";
import { NEW_ARRIVAL_SECTION } from "poshak/shared/contracts/product-list";
import type { LoaderArgs } from "poshak/shared/page/loader";

/** The rest are behind See All Collection. */
const MAX_SLIDES = 12;

export async function loader(args: LoaderArgs): Promise<{ tiles: ProductTile[] }> {
  const source = { sectionId: NEW_ARRIVAL_SECTION, userId: args.userId ?? "" };
  const { items } = await fetchTiles(args, source, { pageSize: MAX_SLIDES });
  return { tiles: items };
}
