import type { Product } from "poshak/shared/api/catalog-model";
import { toTaka } from "poshak/shared/contracts/money";
import { photoJpeg } from "poshak/shared/contracts/photos";
import { variantPath } from "poshak/shared/contracts/variant-path";

const MAX_PICTURES = 6;

interface Site {
  origin: string;
  /** The origin with the language's prefix. */
  base: string;
  shopName: string;
}

export function productData(product: Product, site: Site): Record<string, unknown> {
  const { rating, colours } = product;
  const url = site.base + product.path;
  return {
    "@type": "Product",
    name: product.name,
    sku: product.sku,
    url,
    description: product.description || undefined,
    category: product.category.name || undefined,
    brand: { "@type": "Brand", name: site.shopName },
    image: colours
      .flatMap(({ pictures }) => pictures)
      .slice(0, MAX_PICTURES)
      .map((picture) => (picture.startsWith("/") ? site.origin : "") + photoJpeg(picture)),
    offers: colours.flatMap(({ name: colour, sizes }) =>
      sizes.map(({ name: size, sku, price, stock }) => ({
        "@type": "Offer",
        url: variantPath(url, { colour, size }),
        sku: sku ?? undefined,
        price: toTaka(price),
        priceCurrency: "BDT",
        availability: `https://schema.org/${stock > 0 ? "InStock" : "OutOfStock"}`,
        itemCondition: "https://schema.org/NewCondition",
      })),
    ),
    aggregateRating: rating
      ? { "@type": "AggregateRating", ratingValue: rating.average, reviewCount: rating.count }
      : undefined,
  };
}
