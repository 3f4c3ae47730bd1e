import clsx from "clsx";
import { Heart } from "lucide-react";
import { earlyAction } from "poshak/shared/page/early";
import { useStore } from "poshak/shared/runtime/stored";
import { IconButton } from "poshak/shared/ui/icon-button";
import { type ReactElement, useState } from "react";
import { useMessages } from "../messages/use-messages";
import { wishlist } from "./saved-products";
import { setWished, type WishedProduct } from "./set-wished";
import styles from "./wish-button.module.css";

interface WishButtonProps {
  /** `wished` is the backend's own flag, which fills the heart until it is tapped. */
  product: WishedProduct & { wished?: boolean };
  /** Its colour is the one that the page's picker has checked. */
  followsPicker?: boolean;
  variant?: "plain" | "outlined";
  describedBy?: string;
  className?: string;
}

export function WishButton(props: WishButtonProps): ReactElement {
  const { product, followsPicker, variant, describedBy, className } = props;
  const [wasTapped, setTapped] = useState(false);
  const isSaved = useStore(wishlist).some(({ id }) => id === product.id);
  const isWished = isSaved || (product.wished === true && !wasTapped);

  function toggle(): void {
    setTapped(true);
    setWished(product, !isWished);
  }

  const { id, sku, colourId, name, price } = product;
  const early = earlyAction({
    intent: "wish",
    data: { id, sku, colourId, name, price },
    takes: followsPicker ? ["colourId"] : undefined,
    shows: { toggle: "wishlist" },
  });

  return (
    <IconButton
      label={useMessages().tile.wishlist}
      variant={variant}
      aria-pressed={isWished}
      aria-describedby={describedBy}
      className={clsx(styles.heart, className)}
      onClick={toggle}
      data-early
      {...(product.wished ? undefined : early)}
    >
      <Heart size={20} />
    </IconButton>
  );
}
