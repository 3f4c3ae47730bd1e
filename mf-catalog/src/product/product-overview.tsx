import type { Product, ProductColour } from "poshak/shared/api/catalog-model";
import { Button } from "poshak/shared/ui/button";
import { Price } from "poshak/shared/ui/price";
import { Rating } from "poshak/shared/ui/rating";
import type { ReactElement } from "react";
import { useLocation, useNavigate } from "react-router-dom";
import { ColourPicker } from "../buying/colour-picker";
import { SizePicker } from "../buying/size-picker";
import { useChoice } from "../buying/use-choice";
import { useMessages } from "../messages/use-messages";
import { WishButton } from "../saved/wish-button";
import { colourPath } from "./colour-path";
import { Details } from "./details";
import styles from "./product-overview.module.css";
import { ZoomableGallery } from "./zoomable-gallery";

interface ProductOverviewProps {
  product: Product;
  colourName: string | null;
}

export function ProductOverview({ product, colourName }: ProductOverviewProps): ReactElement {
  const { buying, tile, term } = useMessages();
  const navigate = useNavigate();
  const { pathname } = useLocation();
  const choice = useChoice(product, colourName);
  const { rating } = product;

  function chooseColour(colour: ProductColour): void {
    choice.chooseColour(colour);
    navigate(colourPath(pathname, colour.name), { replace: true, state: { keepData: true } });
  }

  return (
    <div className={styles.overview}>
      <div className={styles.gallery}>
        <ZoomableGallery key={choice.colour?.id} pictures={choice.pictures} name={product.name} />
      </div>
      <div className={styles.column}>
        <div className={styles.summary}>
          {product.tag && <p className={styles.tag}>{term(product.tag)}</p>}
          <h1 className={styles.name}>{product.name}</h1>
          <div className={styles.figures}>
            <Price amount={choice.price} was={choice.earlierPrice} wasLabel={tile.was} />
            {rating && (
              <Rating
                value={rating.average}
                count={rating.count}
                label={tile.rated(rating.average)}
              />
            )}
          </div>
        </div>
        <ColourPicker colours={product.colours} chosen={choice.colour} onChoose={chooseColour} />
        <SizePicker choice={choice} />
        <div className={styles.buy}>
          <Button block disabled={choice.isSoldOut} onClick={() => choice.add("detail")} data-early>
            {choice.isSoldOut ? tile.outOfStock : buying.addToCart}
          </Button>
          <WishButton product={product} variant="outlined" className={styles.wish} />
        </div>
        <Details product={product} chosenSize={choice.size?.name} />
      </div>
    </div>
  );
}
