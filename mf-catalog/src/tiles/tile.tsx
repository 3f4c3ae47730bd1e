import clsx from "clsx";
import { Eye, Plus } from "lucide-react";
import type { ProductTile } from "poshak/shared/api/catalog-model";
import { variantPath } from "poshak/shared/contracts/variant-path";
import { Badge, type BadgeTone } from "poshak/shared/ui/badge";
import { Picture } from "poshak/shared/ui/picture";
import { Price } from "poshak/shared/ui/price";
import { Rating } from "poshak/shared/ui/rating";
import { type ComponentProps, type ReactElement, useId, useState } from "react";
import { Link } from "react-router-dom";
import type { TileAction } from "../buying/open-tile";
import { useMessages } from "../messages/use-messages";
import { WishButton } from "../saved/wish-button";
import styles from "./tile.module.css";
import type { TileActions } from "./use-tile-actions";

interface TileProps {
  tile: ProductTile;
  actions: TileActions;
  /** How wide its picture is shown. */
  sizes: string;
  priority?: boolean;
  eager?: boolean;
}

export function Tile({ tile, actions, sizes, priority, eager }: TileProps): ReactElement {
  const { tile: words, buying, term } = useMessages();
  const nameId = useId();
  const [wasHovered, setHovered] = useState(false);
  const [first, second] = tile.pictures;
  const label = tile.soldOut ? words.outOfStock : tile.tag && term(tile.tag);

  const button = (action: TileAction, name: string): ComponentProps<"button"> => ({
    "aria-label": name,
    "aria-describedby": nameId,
    "aria-busy":
      (actions.pending?.id === tile.id && actions.pending.action === action) || undefined,
    onClick: () => actions.run(tile, action),
  });

  const content = (
    <>
      <div className={styles.pictures}>
        <Picture src={first} alt="" sizes={sizes} priority={priority} eager={eager} />
        {wasHovered && second && (
          <Picture src={second} alt="" sizes={sizes} className={styles.second} />
        )}
      </div>
      <h3 id={nameId} className={styles.name}>
        {tile.name}
      </h3>
    </>
  );

  return (
    <article className={clsx(styles.tile, tile.soldOut && styles.soldOut)}>
      {tile.soldOut ? (
        content
      ) : (
        <Link
          to={variantPath(tile.path, tile)}
          className={styles.link}
          onPointerEnter={({ pointerType }) => setHovered(pointerType === "mouse")}
        >
          {content}
        </Link>
      )}
      <Price amount={tile.price} was={tile.earlierPrice} wasLabel={words.was} />
      <div className={styles.facts}>
        {tile.rating && (
          <Rating
            value={tile.rating.average}
            count={tile.rating.count}
            label={words.rated(tile.rating.average)}
          />
        )}
        {tile.colourCount > 1 && (
          <span className={styles.colours}>{words.colours(tile.colourCount)}</span>
        )}
      </div>
      <div className={styles.overlay}>
        {label && (
          <Badge tone={labelTone(tile)} className={styles.label}>
            {label}
          </Badge>
        )}
        <WishButton product={tile} describedBy={nameId} className={styles.wish} />
        <div className={styles.actions}>
          <button type="button" data-early {...button("view", words.quickView)}>
            <Eye size={18} />
            <span>{words.quickView}</span>
          </button>
          <button
            type="button"
            data-early
            disabled={tile.soldOut}
            {...button("add", buying.addToCart)}
          >
            <Plus size={18} />
            <span>{buying.addToCart}</span>
          </button>
        </div>
      </div>
    </article>
  );
}

function labelTone({ soldOut, tag }: ProductTile): BadgeTone {
  if (soldOut) return "ink";
  return tag?.includes("%") ? "accent" : "light";
}
