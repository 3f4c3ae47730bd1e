import type { HomeBlock } from "poshak/shared/contracts/home-block";
import { Picture } from "poshak/shared/ui/picture";
import { Rating } from "poshak/shared/ui/rating";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import { useMessages } from "../messages/use-messages";
import styles from "./review-cards.module.css";
import { Shelf } from "./shelf";

export function ReviewCards({ block }: { block: HomeBlock<"reviews"> }): ReactElement {
  const { tile, reviews: words } = useMessages();
  return (
    <Shelf block={block} swipes={block.reviews.length > 1} className={styles.reviews}>
      {block.reviews.map(({ id, rating, text, name, product }) => (
        <li key={id} className={styles.card}>
          <Rating value={rating} label={tile.rated(rating)} />
          <blockquote>{text}</blockquote>
          <p className={styles.buyer}>{[name, words.buyer].filter(Boolean).join(" · ")}</p>
          <Link to={product.link} className={styles.product}>
            {product.picture && <Picture src={product.picture} alt="" sizes="40px" />}
            <span>{product.name}</span>
          </Link>
        </li>
      ))}
    </Shelf>
  );
}
