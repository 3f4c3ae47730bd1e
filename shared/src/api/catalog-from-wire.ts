import type { Locale } from "../contracts/locale";
import type { Taka } from "../contracts/money";
import { type Poisha, toPoisha } from "../contracts/money";
import { mapDetails } from "../contracts/product-details";
import { productPath } from "../contracts/product-path";
import type { WireListProduct, WirePanelProduct, WireProductDetail } from "../core-calls/catalog";
import type { Product, ProductCard, ProductColour, ProductTile, Rating } from "./catalog-model";

export function nameIn(locale: Locale, name: string, nameBn: string | null | undefined): string {
  return (locale === "bn" && nameBn) || name;
}

export function toCard(wire: WirePanelProduct, locale: Locale): ProductCard {
  return {
    id: wire.productId,
    sku: wire.sku,
    name: nameIn(locale, wire.productName, wire.nameBn),
    path: productPath(wire.productName, wire.sku),
    price: toPoisha(wire.basePrice),
    pictures: wire.variants?.[0]?.imageurl ?? [],
    soldOut: wire.STOCK_QUANTITY <= 0,
  };
}

export function toTile(wire: WireListProduct, locale: Locale): ProductTile {
  return {
    id: wire.PRODUCT_ID,
    sku: wire.SKU_CODE,
    name: nameIn(locale, wire.PRODUCT_NAME, wire.nameBn),
    path: productPath(wire.PRODUCT_NAME, wire.SKU_CODE),
    price: toPoisha(wire.PRICE),
    // A tile shows one picture, and a second on hover.
    pictures: wire.IMAGE_LIST?.slice(0, 2) ?? [],
    soldOut: wire.stockQuantity <= 0,
    earlierPrice: toOptionalPoisha(wire.earlierPrice),
    tag: wire.tag || null,
    rating: toRating(wire),
    wished: wire.isWish ?? false,
    colourCount: wire.colourCount ?? 1,
    colour: wire.matchedColour ?? null,
    colourId: wire.matchedVariantId,
    size: wire.matchedSize,
  };
}

export function toProduct(wire: WireProductDetail, locale: Locale): Product {
  return {
    id: wire.productId,
    sku: wire.sku,
    name: nameIn(locale, wire.productName, wire.nameBn),
    mainName: wire.productName,
    ...mapDetails((name) => wire[name] || null),
    path: productPath(wire.productName, wire.sku),
    price: toPoisha(wire.basePrice),
    description: wire.description ?? "",
    descriptionHtml: wire.descriptionHtml ?? null,
    category: {
      id: wire.categoryId ?? null,
      name: nameIn(locale, wire.categoryName ?? "", wire.categoryNameBn),
    },
    menu: wire.menuName ?? null,
    rating: toRating(wire),
    colours: toColours(wire),
    measurements: (wire.measurementTypes ?? []).map(({ Type, measurements }) => ({
      type: Type,
      values: measurements.map(({ measure, ...cell }) => ({ ...cell, inches: measure })),
    })),
    measurementBasis: wire.measurementBasis,
    measurementNote:
      nameIn(locale, wire.measurementNote ?? "", wire.measurementNoteBn) || undefined,
  };
}

function toColours({ variants, basePrice }: WireProductDetail): ProductColour[] {
  return variants.map((variant) => ({
    id: variant.variantId,
    name: variant.color ?? "",
    pictures: [...new Set(variant.imageurl)],
    formerSizes: variant.formerSizes?.[0] && variant.formerSizes,
    sizes: variant.sizes.map((size) => ({
      id: size.sizeId,
      name: size.size,
      sku: size.sku ?? null,
      stock: Math.max(size.stockQuantity, 0),
      price: toPoisha(size.price ?? basePrice),
      earlierPrice: toOptionalPoisha(size.earlierPrice),
    })),
  }));
}

function toRating(wire: Pick<WireListProduct, "rating" | "ratingCount">): Rating | null {
  return wire.rating && wire.ratingCount ? { average: wire.rating, count: wire.ratingCount } : null;
}

function toOptionalPoisha(taka: Taka | null | undefined): Poisha | null {
  return taka ? toPoisha(taka) : null;
}
