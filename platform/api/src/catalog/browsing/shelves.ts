import type { ApiContext } from "../../kernel/context";
import type { Database } from "../../kernel/tables";
import { ProductSearch } from "../search/product-search";
import { LiveCatalog } from "./live-catalog";
import { type Respond, respondingFrom } from "./reply-cache";

/** What shoppers' catalogue calls answer from. A process has one. */
export interface Shelves {
  db: Database;
  catalog: LiveCatalog;
  search: ProductSearch;
  respond: Respond;
}

export function openShelves(context: ApiContext): Shelves {
  const { db, jobs } = context;
  const catalog = new LiveCatalog(context);
  const search = new ProductSearch(db, catalog);
  // Every request catches up by itself. This spares a shopper the wait after a start or an import.
  jobs.add({
    name: "refresh-catalog",
    everyMs: 2_000,
    work: () => catalog.refresh().then(search.refresh),
  });
  return { db, catalog, search, respond: respondingFrom(catalog) };
}
