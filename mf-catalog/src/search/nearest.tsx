import type { ProductTile } from "poshak/shared/api/catalog-model";
import { EmptyState } from "poshak/shared/ui/empty-state";
import { type ReactElement, useId } from "react";
import { useMessages } from "../messages/use-messages";
import { TileGrid } from "../tiles/tile-grid";
import styles from "./nearest.module.css";

/** Says that nothing matched, briefly enough to leave the nearest products on a phone's screen. */
export function Nearest({ tiles }: { tiles: ProductTile[] }): ReactElement {
  const { search } = useMessages();
  const id = useId();
  return (
    <>
      <EmptyState
        role="status"
        className={styles.verdict}
        title={search.noResults}
        text={search.nearestText}
      />
      <section aria-labelledby={id}>
        <h2 id={id} className={styles.title}>
          {search.nearest}
        </h2>
        <TileGrid tiles={tiles} layout="dense" leads />
      </section>
    </>
  );
}
