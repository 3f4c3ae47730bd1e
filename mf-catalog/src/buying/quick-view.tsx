import type { Product } from "poshak/shared/api/catalog-model";
import { withOwnHold } from "poshak/shared/cart/unpaid-order";
import { type VariantNames, variantPath } from "poshak/shared/contracts/variant-path";
import { usePage } from "poshak/shared/runtime/page-context";
import { Button, LinkButton } from "poshak/shared/ui/button";
import { Dialog } from "poshak/shared/ui/dialog";
import { Price } from "poshak/shared/ui/price";
import type { ReactElement } from "react";
import { useMessages } from "../messages/use-messages";
import { Gallery } from "../product/gallery";
import { ColourPicker } from "./colour-picker";
import { openingOffer } from "./opening-offer";
import styles from "./quick-view.module.css";
import { SizePicker } from "./size-picker";
import { useChoice } from "./use-choice";

interface QuickViewProps {
  product: Product;
  names: VariantNames;
  onClose(): void;
}

export function QuickView({ product: listed, names, onClose }: QuickViewProps): ReactElement {
  const { buying, tile, close } = useMessages();
  const product = usePage().shop.features.extras ? withOwnHold(listed) : listed;
  const choice = useChoice(product, openingOffer(product, names));
  const colour = product.colours.length > 1 ? choice.colour?.name : undefined;
  const details = variantPath(product.path, { colour, size: choice.size?.name });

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
              disabled={Boolean(choice.soldOutLabel)}
              onClick={() => choice.add("list") && onClose()}
            >
              {choice.soldOutLabel ?? buying.addToCart}
            </Button>
            <LinkButton block variant="quiet" to={details}>
              {tile.details}
            </LinkButton>
          </div>
        </div>
      </div>
    </Dialog>
  );
}
