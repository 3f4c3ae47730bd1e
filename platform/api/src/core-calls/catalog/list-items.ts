import type { WireListProduct, WirePanelProduct } from "poshak/internal/core-calls/catalog";
import type { Taka } from "poshak/shared/contracts/money";
import { toTaka } from "poshak/shared/contracts/money";
import type { ListEntry } from "../../catalog/browsing/list-products";
import { averageRating, shownPictures, shownTag } from "../../catalog/browsing/listed-product";
import type { CurrentPrice } from "../../catalog/sales/current-price";

export function wirePrices({ price, earlierPrice }: CurrentPrice): {
  price: Taka;
  earlierPrice: Taka | null;
} {
  return { price: toTaka(price), earlierPrice: earlierPrice && toTaka(earlierPrice) };
}

export function toListItem({ product, colour, offer, current, asked }: ListEntry): WireListProduct {
  const { price, earlierPrice } = wirePrices(current);
  return {
    PRODUCT_ID: product.id,
    PRODUCT_NAME: product.name,
    SKU_CODE: product.sku,
    PRICE: price,
    IMAGE_LIST: shownPictures(product, colour),
    stockQuantity: offer.stock && product.stock,
    tag: shownTag(product, current),
    // Wishlists are kept in the browser.
    isWish: false,
    nameBn: product.nameBn,
    earlierPrice,
    colourCount: product.colours.length,
    matchedColour: asked ? colour.name : null,
    matchedVariantId: asked && colour.id,
    matchedSize: asked === "size" ? offer.size : undefined,
    rating: averageRating(product),
    ratingCount: product.ratingCount,
  };
}

export function toUncountedItem(entry: ListEntry): WireListProduct {
  return { ...toListItem(entry), stockQuantity: entry.offer.stock };
}

export function toPanelItem({ product, offer, current }: ListEntry): WirePanelProduct {
  return {
    productId: product.id,
    productName: product.name,
    sku: product.sku,
    basePrice: toTaka(current.price),
    STOCK_QUANTITY: offer.stock && product.stock,
    variants: product.colours.map((colour) => ({ imageurl: colour.pictures })),
    nameBn: product.nameBn,
  };
}
