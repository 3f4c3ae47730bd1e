import { fetchProduct } from "poshak/shared/api/catalog";
import type { ProductTile } from "poshak/shared/api/catalog-model";
import type { Locale } from "poshak/shared/contracts/locale";
import { api } from "poshak/shared/runtime/api";
import type { ReactElement } from "react";
import { toast } from "react-hot-toast";
import type { Messages } from "../messages/en";
import { addToCart } from "./add-to-cart";
import { QuickView } from "./quick-view";

export type TileAction = "view" | "add";

interface Surroundings {
  locale: Locale;
  messages: Messages;
  onClose(): void;
}

/** Gives the quick view to show, unless there was nothing to ask and the product has been added. */
export async function openTile(
  tile: ProductTile,
  action: TileAction,
  { locale, messages, onClose }: Surroundings,
): Promise<ReactElement | null> {
  const product = await fetchProduct({ api, locale }, tile.sku);
  if (!product) {
    toast.error(messages.tile.gone);
    return null;
  }
  const [only, another] = product.colours.flatMap((colour) =>
    colour.sizes.map((size) => ({ product, colour, size })),
  );
  if (action === "add" && only && !another && only.size.stock > 0) {
    addToCart(only, "list", messages);
    return null;
  }
  return <QuickView key={tile.id} product={product} names={tile} onClose={onClose} />;
}
