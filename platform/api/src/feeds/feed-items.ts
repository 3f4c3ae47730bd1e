import { ONLY_COLOUR } from "@poshak/admin-contracts/product-draft";
import { feedGroupId, feedItemId } from "poshak/shared/contracts/marketing";
import { type Poisha, toTaka } from "poshak/shared/contracts/money";
import { photoJpeg } from "poshak/shared/contracts/photos";
import { productPath } from "poshak/shared/contracts/product-path";
import { variantPath } from "poshak/shared/contracts/variant-path";
import { descriptionText } from "../catalog/browsing/description-text";
import { offeredColours } from "../catalog/browsing/listed-product";
import type { StoredProduct } from "../catalog/products/stored-products";
import { currentPrice } from "../catalog/sales/current-price";
import type { RunningSales } from "../catalog/sales/running-sales";
import { ageGroupOf, genderOf } from "./audience";
import { elements } from "./xml";

export const CHANNELS = {
  google: { inStock: "in_stock", soldOut: "out_of_stock" },
  meta: { inStock: "in stock", soldOut: "out of stock" },
};
export type Channel = keyof typeof CHANNELS;

export interface FeedContext {
  channel: Channel;
  origin: string;
  brand: string;
  sales: RunningSales;
}

const LIMITS = { title: 150, description: 5000, option: 100, morePictures: 10 };

/** An item for each size. Both channels refuse one with no picture, so such colours are left out. */
export function feedItems(
  product: StoredProduct,
  { channel, origin, brand, sales }: FeedContext,
): string[] {
  const absolute = (url: string): string => (url.startsWith("/") ? origin + url : url);
  const page = origin + productPath(product.name, product.sku);
  const description = cut(descriptionText(product.description) || product.name, LIMITS.description);
  return offeredColours(product).flatMap(
    ({ name: colour, pictures: [picture, ...more], sizes }) => {
      if (!picture) return [];
      return sizes.map((size) => {
        const { price, earlierPrice } = currentPrice(sales, product, size);
        const item = elements({
          "g:id": feedItemId(size.id),
          "g:item_group_id": feedGroupId(product.id),
          "g:title": cut(product.name, LIMITS.title),
          "g:description": description,
          "g:link": variantPath(page, { colour, size: size.name }),
          "g:image_link": absolute(photoJpeg(picture)),
          "g:additional_image_link": more
            .slice(0, LIMITS.morePictures)
            .map((url) => absolute(photoJpeg(url))),
          "g:availability": CHANNELS[channel][size.stock > 0 ? "inStock" : "soldOut"],
          "g:price": inBdt(earlierPrice ?? price),
          "g:sale_price": earlierPrice === null ? undefined : inBdt(price),
          "g:condition": "new",
          "g:brand": brand,
          "g:product_type": product.category,
          "g:color": colour === ONLY_COLOUR ? undefined : cut(colour, LIMITS.option),
          "g:size": cut(size.name, LIMITS.option),
          "g:gender": genderOf(product),
          "g:age_group": ageGroupOf(product, size.name),
        });
        return `<item>${item}</item>\n`;
      });
    },
  );
}

function inBdt(amount: Poisha): string {
  return `${toTaka(amount).toFixed(2)} BDT`;
}

function cut(text: string, characters: number): string {
  return [...text].slice(0, characters).join("");
}
