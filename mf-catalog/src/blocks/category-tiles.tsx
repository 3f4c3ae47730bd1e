import { ArrowRight } from "lucide-react";
import type { HomeBlock } from "poshak/shared/contracts/home-block";
import { Picture } from "poshak/shared/ui/picture";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import styles from "./category-tiles.module.css";
import { pictureSizes, Shelf } from "./shelf";

interface CategoryTilesProps {
  block: HomeBlock<"categories">;
  leads: boolean;
}

export function CategoryTiles({ block, leads }: CategoryTilesProps): ReactElement {
  const { tiles } = block;
  const isPictured = tiles.some(({ picture }) => picture);
  const swipes = isPictured && tiles.length > 1 && tiles.length % 2 === 1;
  const sizes = pictureSizes(tiles.length, swipes);
  return (
    <Shelf {...{ block, swipes }}>
      {tiles.map(({ name, menu, link, picture }, index) => (
        <li key={link}>
          <Link to={link} className={isPictured ? styles.tile : styles.card}>
            {isPictured && (
              <Picture src={picture} alt="" sizes={sizes} priority={leads && index === 0} />
            )}
            <span className={styles.caption}>
              <span className={styles.name}>
                {menu && <small>{menu} </small>}
                {name}
              </span>
              <ArrowRight size={18} />
            </span>
          </Link>
        </li>
      ))}
    </Shelf>
  );
}
