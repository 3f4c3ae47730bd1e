import type { Poisha } from "../contracts/money";

/* The catalogue as views see it. Every `name` is in the page's language where the shop has it. */

export interface Menu {
  id: number;
  /** As the API spells it, such as `MEN`. */
  name: string;
  comingSoon: boolean;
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
  /** The lowest of its sizes' prices. */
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
}

export interface Page<Item> {
  items: Item[];
  /** On all pages together. */
  total: number;
}

export interface ProductSize {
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
}

export interface Measurement {
  type: string;
  values: { size: string; inches: number | string }[];
}

export interface Product {
  id: number;
  sku: string;
  name: string;
  /** The name that orders and links use, whatever the page's language. */
  mainName: string;
  nameBn: string | null;
  path: string;
  price: Poisha;
  description: string;
  /** Sanitised by the API. Null from a backend that gives only text. */
  descriptionHtml: string | null;
  category: { id: number | null; name: string };
  menu: string | null;
  tag: string | null;
  rating: Rating | null;
  colours: ProductColour[];
  measurements: Measurement[];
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
