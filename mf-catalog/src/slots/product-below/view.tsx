import type { FillerProps } from "poshak/shared/page/loader";
import type { ReactElement } from "react";
import { useMessages } from "../../messages/use-messages";
import { LaterRecentlyViewed } from "../../saved/later-recently-viewed";
import { TileShelf } from "../../tiles/tile-shelf";
import type { loader } from "./loader";

/** A filler rather than part of the page, so that Add to Cart does not wait for the tiles' script. */
export default function OtherProducts({ data, params }: FillerProps<typeof loader>): ReactElement {
  return (
    <>
      <TileShelf title={useMessages().product.related} tiles={data.related} />
      <LaterRecentlyViewed exceptSku={params.sku} />
    </>
  );
}
