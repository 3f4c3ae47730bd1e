import type { ProductTile, Suggestions } from "poshak/shared/api/catalog-model";
import { useCart } from "poshak/shared/runtime/cart";
import { usePage } from "poshak/shared/runtime/page-context";
import { useStore } from "poshak/shared/runtime/stored";
import type { ReactElement } from "react";
import { useMessages } from "../messages/use-messages";
import { useSavedTiles } from "../saved/use-saved-tiles";
import { recentlyViewed } from "../saved/viewed-products";
import { TileShelf } from "../tiles/tile-shelf";
import { useSteadyRows } from "../tiles/use-steady-rows";
import styles from "./shelves.module.css";

const IN_ROW = 4;

interface ShelvesProps {
  /** Undefined until they are known. */
  suggestions: Suggestions | undefined;
}

/** What goes with a purchase, and under it what else the shopper has looked at. */
export function Shelves({ suggestions }: ShelvesProps): ReactElement {
  const { product: words } = useMessages();
  const inCart = useCart().map(({ productId }) => productId);
  const taken = [...inCart, ...(suggestions?.goWith ?? [])];
  const viewed = useStore(recentlyViewed).filter(({ id }) => !taken.includes(id));
  const saved = useSavedTiles(usePage().shop.features.extras ? viewed : []);

  const first = row(suggestions?.tiles ?? [], taken);
  const second = row(
    saved.tiles,
    first.map(({ id }) => id),
  );
  const [suggested = [], recent = []] = useSteadyRows(
    [first, suggestions ? second : []],
    suggestions !== undefined && saved.status !== "loading",
  );
  return (
    <>
      <TileShelf title={words.suggested} tiles={row(suggested, inCart)} className={styles.shelf} />
      <TileShelf title={words.recent} tiles={row(recent, inCart)} className={styles.shelf} />
    </>
  );
}

function row(tiles: ProductTile[], leftOut: number[]): ProductTile[] {
  return tiles.filter(({ id, soldOut }) => !soldOut && !leftOut.includes(id)).slice(0, IN_ROW);
}
