import { usePage } from "poshak/shared/runtime/page-context";
import { useStore } from "poshak/shared/runtime/stored";
import type { ReactElement } from "react";
import { useMessages } from "../messages/use-messages";
import { TileShelf } from "../tiles/tile-shelf";
import { recentlyViewed, without } from "./saved-products";
import { useSavedTiles } from "./use-saved-tiles";

const SHOWN = 4;

/** Shows nothing until its products arrive, and nothing if they fail to. */
export function RecentlyViewed({ exceptId = -1 }: { exceptId?: number }): ReactElement {
  const viewed = without(useStore(recentlyViewed), exceptId);
  const { tiles } = useSavedTiles(usePage().shop.features.extras ? viewed : []);
  return <TileShelf title={useMessages().product.recent} tiles={tiles.slice(0, SHOWN)} />;
}
