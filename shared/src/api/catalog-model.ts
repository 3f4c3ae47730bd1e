import type { Poisha } from "../contracts/money";
import type { ProductDetails } from "../contracts/product-details";

/* The catalogue as views see it. Every `name` is in the page's language where the shop has it. */

export interface Menu {
  id: number;
  /** As the API spells it, such as `KIDS`. */
  name: string;
  comingSoon: boolean;
  nameBn?: string | null | undefined;
  /** The link to its page. Another backend gives none. */
  path?: string | undefined;
  /** Its slug, then those that it had before. */
  slugs?: string[] | undefined;
}

export interface Category {
  id: number;
  name: string;
}

export interface Rating {
  average: number;
  count: number;
}

export interface ProductCard {
  id: number;
  sku: string;
  name: string;
  /** The link to its page. */
  path: string;
  /** That of its cheapest size in stock, among the colours and sizes asked for. */
  price: Poisha;
  pictures: string[];
  soldOut: boolean;
}

export interface ProductTile extends ProductCard {
  earlierPrice: Poisha | null;
  tag: string | null;
  rating: Rating | null;
  /** The backend's own wishlist flag. */
  wished: boolean;
  colourCount: number;
  /** The colour that a search or a filter asked for, and that `pictures` show. */
  colour: string | null;
  colourId?: number | undefined;
  /** The size that a filter asked for, and that `price` is of. */
  size?: string | undefined;
}

export interface Suggestions {
  /** The ids of the products that were asked about, or that the order holds. */
  goWith: number[];
  tiles: ProductTile[];
}

export interface Page<Item> {
  items: Item[];
  /** On all pages together. */
  total: number;
}

export interface ProductSize {
  /** Outlives a rename. Another backend may have none. */
  id?: number | undefined;
  name: string;
  sku: string | null;
  stock: number;
  price: Poisha;
  earlierPrice: Poisha | null;
}

export interface ProductColour {
  /** The cart's `VARIANT`. */
  id: number;
  /** Empty when the product comes in one unnamed colour. */
  name: string;
  pictures: string[];
  sizes: ProductSize[];
  /** Each name that a size has given up, with the first size that had it. */
  formerSizes?: { size: string; sizeId: number }[] | undefined;
}

export interface Measurement {
  type: string;
  /** `centimetres` is set if the owner measured in those. */
  values: { size: string; inches: number | string; centimetres?: number | string | undefined }[];
}

export interface Product extends ProductDetails {
  id: number;
  sku: string;
  name: string;
  /** The name that orders and links use, whatever the page's language. */
  mainName: string;
  path: string;
  price: Poisha;
  description: string;
  /** Sanitised by the API. Null from a backend that gives only text. */
  descriptionHtml: string | null;
  category: { id: number | null; name: string };
  menu: string | null;
  rating: Rating | null;
  colours: ProductColour[];
  /** Its own size chart, or else that of its category. */
  measurements: Measurement[];
  /** `body`, `garment` or `flat`, if the owner has said what the chart measures. */
  measurementBasis?: string | undefined;
  measurementNote?: string | undefined;
}

export interface Section {
  id: number;
  name: string;
  path: string;
}

export interface FacetValue {
  name: string;
  count: number;
}

export interface Facets {
  categories: (FacetValue & { id: number; menu: string })[];
  sizes: FacetValue[];
  colours: FacetValue[];
  /** In taka, as the price filter is. */
  price: { min: number; max: number } | null;
}
