import { toLatinDigits } from "poshak/shared/contracts/phone";
import {
  MAX_FILTER_LENGTH,
  MAX_FILTER_VALUES,
  MAX_SEARCH_LENGTH,
  SORTS,
  type Sort,
} from "poshak/shared/contracts/product-list";

/** What a list page's address says. */
export interface ListQuery {
  q: string;
  /** A category's id. */
  category?: number | undefined;
  size: string[];
  colour: string[];
  /** In taka. */
  minPrice?: number | undefined;
  maxPrice?: number | undefined;
  sort?: Sort | undefined;
  page: number;
}

export const NO_FILTERS: Omit<ListQuery, "q" | "category" | "sort"> = {
  size: [],
  colour: [],
  minPrice: undefined,
  maxPrice: undefined,
  page: 1,
};

/** Keeps a request well inside what servers accept, at nine bytes for a Bangla letter. */
const MAX_FILTER_LETTERS = 400;

/** Whatever makes no sense is left out, so every address is a list that the API accepts. */
export function readListQuery(params: URLSearchParams): ListQuery {
  const [minPrice, maxPrice] = [params.get("minPrice"), params.get("maxPrice")].map(readWhole);
  const isReversed = minPrice !== undefined && maxPrice !== undefined && minPrice > maxPrice;
  return {
    q: cut(params.get("q") ?? "", MAX_SEARCH_LENGTH),
    category: readWhole(params.get("category")),
    size: readNames(params.getAll("size")),
    colour: readNames(params.getAll("colour")),
    minPrice: isReversed ? maxPrice : minPrice,
    maxPrice: isReversed ? minPrice : maxPrice,
    sort: SORTS.find((sort) => sort === params.get("sort")),
    page: readWhole(params.get("page")) || 1,
  };
}

/** In a fixed order, so that a list has one address however it was reached. */
const PARAMETERS = [
  "q",
  "category",
  "size",
  "colour",
  "minPrice",
  "maxPrice",
  "sort",
  "page",
] as const;

/** The query's parameters, without those that say nothing. */
export function listParameters(query: ListQuery): [name: string, value: string][] {
  const said = { ...query, page: query.page > 1 ? query.page : undefined };
  return PARAMETERS.flatMap((name) =>
    [said[name] ?? []]
      .flat()
      .filter((value) => value !== "")
      .map((value): [string, string] => [name, String(value)]),
  );
}

export function listAddress(path: string, query: ListQuery): string {
  const search = String(new URLSearchParams(listParameters(query)));
  return search ? `${path}?${search}` : path;
}

/** Whether the address asks for less than the list's first page would show. */
export function isNarrowed(query: ListQuery): boolean {
  return listParameters({ ...query, q: "", sort: undefined }).length > 0;
}

/** Takes Bengali digits and grouping commas, as people type them into the price fields. */
function readWhole(text: string | null): number | undefined {
  const digits = toLatinDigits(text ?? "").replace(/[, ]|\.\d*$/g, "");
  return /^\d{1,9}$/.test(digits) ? Number(digits) : undefined;
}

function readNames(values: string[]): string[] {
  const names = new Set(values.map((value) => cut(value, MAX_FILTER_LENGTH)).filter(Boolean));
  let letters = 0;
  return [...names].slice(0, MAX_FILTER_VALUES).filter((name) => {
    letters += name.length;
    return letters <= MAX_FILTER_LETTERS;
  });
}

/** By whole characters, because half of one cannot be put in a URL. */
export function cut(text: string, length: number): string {
  return [...text.trim()].slice(0, length).join("");
}
