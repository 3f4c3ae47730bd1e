import { fetchTiles } from "poshak/shared/api/catalog";
import { fetchFacets } from "poshak/shared/api/catalog-extras";
import type { Facets, ProductTile } from "poshak/shared/api/catalog-model";
import type { ListSource } from "poshak/shared/contracts/product-list";
import { type LoaderArgs, redirect } from "poshak/shared/page/loader";
import { type ListQuery, listAddress, NO_FILTERS, readListQuery } from "./list-query";

/** Fills its last row at two, three and four columns. */
const PAGE_SIZE = 24;

export interface ListingData {
  /** The page's own path, with no query. */
  path: string;
  query: ListQuery;
  tiles: ProductTile[];
  total: number;
  pageCount: number;
  /** Null on a backend that cannot filter or sort. */
  facets: Facets | null;
}

export function queryOf({ query, shop }: LoaderArgs): ListQuery {
  const read = readListQuery(query);
  return shop.features.extras ? read : { ...read, ...NO_FILTERS, sort: undefined, page: read.page };
}

/** A page past the last redirects to the last, since lists shrink under old links. */
export async function loadListing(
  args: LoaderArgs,
  source: ListSource,
  pageSize: number = PAGE_SIZE,
): Promise<ListingData> {
  const query = queryOf(args);
  const { category, size, colour, minPrice, maxPrice, sort, page } = query;
  const categories = category === undefined ? undefined : [category];
  const filters = { category: categories, size, colour, minPrice, maxPrice };
  const [{ items, total }, facets] = await Promise.all([
    // Every backend can list a category, through a call of its own.
    "menu" in source && category !== undefined
      ? fetchTiles(
          args,
          { categoryId: category },
          { ...filters, category: [], sort, page, pageSize },
        )
      : fetchTiles(args, source, { ...filters, sort, page, pageSize }),
    args.shop.features.extras ? fetchFacets(args, source, filters) : null,
  ]);
  const pageCount = Math.ceil(total / pageSize);
  const lastPage = Math.max(pageCount, 1);
  if (page > lastPage) throw redirect(listAddress(args.path, { ...query, page: lastPage }));
  return { path: args.path, query, tiles: items, total, pageCount, facets };
}
