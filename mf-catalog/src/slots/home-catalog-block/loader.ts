import { fetchTilesById } from "poshak/shared/api/catalog-extras";
import type { ProductTile } from "poshak/shared/api/catalog-model";
import { blockIn } from "poshak/shared/contracts/home-block";
import type { LoaderArgs } from "poshak/shared/page/loader";

export async function loader(args: LoaderArgs): Promise<{ tiles: ProductTile[] }> {
  const { block } = blockIn(args.params);
  return { tiles: block.kind === "products" ? await fetchTilesById(args, block.productIds) : [] };
}
