import type { ProductTile } from "poshak/shared/api/catalog-model";
import type { HomeBlock } from "poshak/shared/contracts/home-block";
import type { ReactElement } from "react";
import { Tile } from "../tiles/tile";
import { useTileActions } from "../tiles/use-tile-actions";
import { pictureSizes, Shelf } from "./shelf";

interface ProductRowProps {
  block: HomeBlock<"products">;
  tiles: ProductTile[];
  leads: boolean;
}

export function ProductRow({ block, tiles, leads }: ProductRowProps): ReactElement | null {
  const actions = useTileActions();
  if (tiles.length === 0) return null;
  const swipes = tiles.length > 2;
  const sizes = pictureSizes(tiles.length, swipes);
  return (
    <>
      <Shelf {...{ block, swipes }}>
        {tiles.map((tile, index) => (
          <li key={tile.id}>
            <Tile {...{ tile, actions, sizes }} priority={leads && index === 0} />
          </li>
        ))}
      </Shelf>
      {actions.dialog}
    </>
  );
}
