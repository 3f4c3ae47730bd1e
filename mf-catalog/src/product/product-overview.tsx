import type { Product, ProductColour } from "poshak/shared/api/catalog-model";
import { type VariantNames, variantPath } from "poshak/shared/contracts/variant-path";
import { Slot } from "poshak/shared/runtime/slot";
import { Button } from "poshak/shared/ui/button";
import { Price } from "poshak/shared/ui/price";
import { Rating } from "poshak/shared/ui/rating";
import type { ReactElement, ReactNode } from "react";
import { useLocation, useNavigate } from "react-router-dom";
import { BuyNow, buyNowPath, useBuyNowForm } from "../buying/buy-now";
import { ColourPicker } from "../buying/colour-picker";
import { earlyAdd } from "../buying/early-add";
import type { OpeningOffer } from "../buying/opening-offer";
import { SizePicker } from "../buying/size-picker";
import { useChoice } from "../buying/use-choice";
import { useOwnHold } from "../buying/use-own-hold";
import { useMessages } from "../messages/use-messages";
import { WishButton } from "../saved/wish-button";
import { Details } from "./details";
import styles from "./product-overview.module.css";
import { SizeHelp } from "./size-help";
import { ZoomableGallery } from "./zoomable-gallery";

interface ProductOverviewProps {
  product: Product;
  opening: OpeningOffer;
  /** The breadcrumb, which gives way to the picture on a short screen. */
  children: ReactNode;
}

export function ProductOverview({
  product: listed,
  opening,
  children,
}: ProductOverviewProps): ReactElement {
  const { buying, tile, term } = useMessages();
  const product = useOwnHold(listed);
  const navigate = useNavigate();
  const { pathname } = useLocation();
  const choice = useChoice(product, opening);
  const form = useBuyNowForm();
  const { rating } = product;

  function chooseColour(colour: ProductColour): void {
    choice.chooseColour(colour);
    address({ colour: colour.name, size: opening.sizeName && choice.size?.name });
  }

  function chooseSize(size: string, isTap = false): void {
    const colour = choice.colour?.name;
    choice.chooseSize(size);
    // A phone shows Buy Now before the sizes, and it should not need a second tap.
    if (isTap && colour && choice.needsSize === "buy-now")
      navigate(buyNowPath(product.sku, colour, size));
    // An address that names a size must go on naming the chosen one, or a reload would undo it.
    else if (opening.sizeName) address({ colour, size });
  }

  function address(chosen: VariantNames): void {
    navigate(variantPath(pathname, chosen), { replace: true, state: { keepData: true } });
  }

  return (
    <div className={styles.overview}>
      <div className={styles.lead}>
        <div className={styles.trail}>{children}</div>
        <div className={styles.gallery}>
          <ZoomableGallery key={choice.colour?.id} pictures={choice.pictures} name={product.name} />
        </div>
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
      </div>
      <div className={styles.column}>
        <ColourPicker
          colours={product.colours}
          chosen={choice.colour}
          form={form}
          onChoose={chooseColour}
        />
        <div>
          <SizePicker choice={{ ...choice, chooseSize }} form={form} />
          <SizeHelp product={product} choice={{ ...choice, chooseSize }} />
        </div>
        <div className={styles.buy} data-keep-clear>
          <Button
            block
            variant={form ? "secondary" : "primary"}
            disabled={Boolean(choice.soldOutLabel)}
            onClick={() => choice.add("detail")}
            {...earlyAdd(product, choice)}
          >
            {choice.soldOutLabel ?? buying.addToCart}
          </Button>
          {form && !choice.soldOutLabel && <BuyNow form={form} sku={product.sku} choice={choice} />}
          <WishButton
            product={{ ...product, colourId: choice.colour?.id }}
            followsPicker
            variant="outlined"
            className={styles.wish}
          />
        </div>
        <Slot name="product-actions" params={{ sku: product.sku }} />
        <Details product={product} chosenSize={choice.size?.name} />
      </div>
    </div>
  );
}
