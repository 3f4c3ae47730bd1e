import { usePage } from "poshak/shared/runtime/page-context";
import { useStore } from "poshak/shared/runtime/stored";
import type { ReactElement } from "react";
import { useMessages } from "../messages/use-messages";
import { TileShelf } from "../tiles/tile-shelf";
import { useSteadyRows } from "../tiles/use-steady-rows";
import { useSavedTiles } from "./use-saved-tiles";
import { recentlyViewed } from "./viewed-products";

const SHOWN = 4;

/** Shows nothing until its products arrive, and nothing if they fail to. */
export function RecentlyViewed({ exceptSku }: { exceptSku?: string | undefined }): ReactElement {
  const viewed = useStore(recentlyViewed).filter(({ sku }) => sku !== exceptSku);
  const { tiles, status } = useSavedTiles(usePage().shop.features.extras ? viewed : []);
  const [shown = []] = useSteadyRows([tiles.slice(0, SHOWN)], status !== "loading");
  return <TileShelf title={useMessages().product.recent} tiles={shown} />;
}
