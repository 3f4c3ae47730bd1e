import clsx from "clsx";
import { Heart } from "lucide-react";
import { useStore } from "poshak/shared/runtime/stored";
import { IconButton } from "poshak/shared/ui/icon-button";
import { type ReactElement, useState } from "react";
import { useMessages } from "../messages/use-messages";
import { type SavedProduct, wishlist, withFirst, without } from "./saved-products";
import styles from "./wish-button.module.css";

interface WishButtonProps {
  /** `wished` is the backend's own flag, which fills the heart until it is tapped. */
  product: SavedProduct & { wished?: boolean };
  variant?: "plain" | "outlined";
  describedBy?: string;
  className?: string;
}

export function WishButton(props: WishButtonProps): ReactElement {
  const { product, variant, describedBy, className } = props;
  const [wasTapped, setTapped] = useState(false);
  const isSaved = useStore(wishlist).some(({ id }) => id === product.id);
  const isWished = isSaved || (product.wished === true && !wasTapped);

  function toggle(): void {
    setTapped(true);
    wishlist.update((list) => (isWished ? without(list, product.id) : withFirst(list, product)));
  }

  return (
    <IconButton
      label={useMessages().tile.wishlist}
      variant={variant}
      aria-pressed={isWished}
      aria-describedby={describedBy}
      className={clsx(styles.heart, className)}
      onClick={toggle}
      data-early
    >
      <Heart size={20} />
    </IconButton>
  );
}
