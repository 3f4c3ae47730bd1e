import type { Product } from "poshak/shared/api/catalog-model";
import { Button, LinkButton } from "poshak/shared/ui/button";
import { Dialog } from "poshak/shared/ui/dialog";
import { Price } from "poshak/shared/ui/price";
import type { ReactElement } from "react";
import { useMessages } from "../messages/use-messages";
import { colourPath } from "../product/colour-path";
import { Gallery } from "../product/gallery";
import { ColourPicker } from "./colour-picker";
import styles from "./quick-view.module.css";
import { SizePicker } from "./size-picker";
import { useChoice } from "./use-choice";

interface QuickViewProps {
  product: Product;
  colourName: string | null;
  onClose(): void;
}

export function QuickView({ product, colourName, onClose }: QuickViewProps): ReactElement {
  const { buying, tile, close } = useMessages();
  const choice = useChoice(product, colourName);
  const shownColour = product.colours.length > 1 ? choice.colour?.name : undefined;

  return (
    <Dialog
      title={tile.quickView}
      hideTitle
      closeLabel={close}
      onClose={onClose}
      className={styles.dialog}
    >
      <div className={styles.layout}>
        <Gallery
          key={choice.colour?.id}
          pictures={choice.pictures}
          name={product.name}
          sizes="(min-width: 640px) 420px, 40vw"
          className={styles.gallery}
          compact
        />
        <div className={styles.summary}>
          <h3 className={styles.name}>{product.name}</h3>
          <Price amount={choice.price} was={choice.earlierPrice} wasLabel={tile.was} />
        </div>
        <div className={styles.choices}>
          <ColourPicker
            colours={product.colours}
            chosen={choice.colour}
            onChoose={choice.chooseColour}
          />
          <SizePicker choice={choice} />
          <div>
            <Button
              block
              disabled={choice.isSoldOut}
              onClick={() => choice.add("list") && onClose()}
            >
              {choice.isSoldOut ? tile.outOfStock : buying.addToCart}
            </Button>
            <LinkButton block variant="quiet" to={colourPath(product.path, shownColour)}>
              {tile.details}
            </LinkButton>
          </div>
        </div>
      </div>
    </Dialog>
  );
}
