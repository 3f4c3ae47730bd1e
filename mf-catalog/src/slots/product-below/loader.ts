import { fetchTiles } from "poshak/shared/api/catalog";
import type { ProductTile } from "poshak/shared/api/catalog-model";
import { NEW_ARRIVAL_SECTION } from "poshak/shared/contracts/product-list";
import type { LoaderArgs } from "poshak/shared/page/loader";

const RELATED_COUNT = 4;

export async function loader(args: LoaderArgs): Promise<{ related: ProductTile[] }> {
  // One to spare, in case the product is among them.
  const pageSize = RELATED_COUNT + 1;
  const { items } = await fetchTiles(args, { sectionId: NEW_ARRIVAL_SECTION }, { pageSize });
  return { related: items.filter(({ sku }) => sku !== args.params.sku).slice(0, RELATED_COUNT) };
}
