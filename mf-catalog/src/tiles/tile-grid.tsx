import clsx from "clsx";
import type { ProductTile } from "poshak/shared/api/catalog-model";
import type { ReactElement } from "react";
import { Tile } from "./tile";
import styles from "./tile-grid.module.css";
import { useTileActions } from "./use-tile-actions";

/** `dense` goes up to five columns, and `row` holds four tiles with none left over. */
export type GridLayout = "regular" | "dense" | "row";

const PICTURE_SIZES: Record<GridLayout, string> = {
  regular: "(min-width: 1024px) 23vw, (min-width: 768px) 31vw, 48vw",
  dense: "(min-width: 1200px) 19vw, (min-width: 768px) 23vw, 48vw",
  row: "(min-width: 768px) 23vw, 48vw",
};
/** On a phone, whose first screen shows two rows at most. */
const TILES_IN_ROW = 2;

interface TileGridProps {
  tiles: ProductTile[];
  layout?: GridLayout;
  /** Its first pictures are the page's main ones. */
  leads?: boolean;
}

export function TileGrid({ tiles, layout = "regular", leads }: TileGridProps): ReactElement {
  const actions = useTileActions();
  return (
    <>
      <ul className={clsx(styles.grid, styles[layout])}>
        {tiles.map((tile, index) => (
          <li key={tile.id} data-below-fold={index >= 2 * TILES_IN_ROW || undefined}>
            <Tile
              tile={tile}
              actions={actions}
              sizes={PICTURE_SIZES[layout]}
              priority={leads && index === 0}
              eager={leads && index < TILES_IN_ROW}
            />
          </li>
        ))}
      </ul>
      {actions.dialog}
    </>
  );
}
