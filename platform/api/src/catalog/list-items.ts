import type { WireListProduct, WirePanelProduct } from "poshak/shared/contracts/catalog";
import { toTaka } from "poshak/shared/contracts/money";
import type { CurrentPrice } from "../sales/current-price";
import { averageRating, type ListedColour, type ListedProduct } from "./listed-product";

export function wirePrices({ price, earlierPrice }: CurrentPrice): {
  price: number;
  earlierPrice: number | null;
} {
  return { price: toTaka(price), earlierPrice: earlierPrice && toTaka(earlierPrice) };
}

export function toListItem(
  product: ListedProduct,
  current: CurrentPrice,
  matched: ListedColour | undefined,
): WireListProduct {
  const { price, earlierPrice } = wirePrices(current);
  const pictured = [matched, ...product.colours].find((colour) => colour?.pictures.length);
  return {
    PRODUCT_ID: product.id,
    PRODUCT_NAME: product.name,
    SKU_CODE: product.sku,
    PRICE: price,
    IMAGE_LIST: pictured?.pictures ?? [],
    stockQuantity: product.stock,
    tag: current.saleTag ?? product.tag,
    // Wishlists are kept in the browser.
    isWish: false,
    nameBn: product.nameBn,
    earlierPrice,
    colourCount: product.colours.length,
    matchedColour: matched?.name ?? null,
    rating: averageRating(product),
    ratingCount: product.ratingCount,
  };
}

export function toPanelItem(product: ListedProduct, { price }: CurrentPrice): WirePanelProduct {
  return {
    productId: product.id,
    productName: product.name,
    sku: product.sku,
    basePrice: toTaka(price),
    STOCK_QUANTITY: product.stock,
    variants: product.colours.map((colour) => ({ imageurl: colour.pictures })),
    nameBn: product.nameBn,
  };
}
