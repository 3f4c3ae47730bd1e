import type { Taka } from "./money";
export const NEW_ARRIVAL_SECTION = 1;

export const SORTS = ["newest", "price-asc", "price-desc", "rating"] as const;
export type Sort = (typeof SORTS)[number];

export const MAX_PAGE_SIZE = 200;
/** A longer search text is cut to this length. */
export const MAX_SEARCH_LENGTH = 100;
/** For each kind of filter. */
export const MAX_FILTER_VALUES = 50;
export const MAX_FILTER_LENGTH = 200;
/** In one request for particular products. */
export const MAX_PICKED_PRODUCTS = 100;

/** Where a list's products come from. */
export type ListSource =
  { menu: string } | { categoryId: number } | { sectionId: number } | { searchParam: string };

/** A product passes when it meets one value of every kind of filter that is given. */
export interface ListFilters {
  /** Category ids. */
  category?: number[] | undefined;
  /** A size counts only while it is in stock, in one of the colours asked for. */
  size?: string[] | undefined;
  colour?: string[] | undefined;
  /** Bounds on the price that its tile shows, in taka. */
  minPrice?: Taka | undefined;
  maxPrice?: Taka | undefined;
}

export interface ListOptions extends ListFilters {
  /** Without one: a search's ranking, a section's own order, or newest with the sold-out last. */
  sort?: Sort | undefined;
  /** From 1. */
  page?: number | undefined;
  pageSize?: number | undefined;
}
