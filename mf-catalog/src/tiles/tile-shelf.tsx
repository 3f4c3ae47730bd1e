import clsx from "clsx";
import type { ProductTile } from "poshak/shared/api/catalog-model";
import { PageHeading } from "poshak/shared/ui/page";
import { type ReactElement, useId } from "react";
import { TileGrid } from "./tile-grid";
import styles from "./tile-grid.module.css";

interface TileShelfProps {
  title: string;
  tiles: ProductTile[];
  className?: string | undefined;
}

/** A titled row of tiles below a page's own content; nothing when there are none. */
export function TileShelf({ title, tiles, className }: TileShelfProps): ReactElement | null {
  const id = useId();
  if (tiles.length === 0) return null;
  return (
    <section aria-labelledby={id} className={clsx(styles.shelf, className)} data-below-fold>
      <PageHeading as="h2" id={id} title={title} />
      <TileGrid tiles={tiles} layout="row" />
    </section>
  );
}
