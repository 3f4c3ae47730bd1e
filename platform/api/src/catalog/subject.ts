import type { Subject } from "../core/context";
import { ProductSearch } from "../search/product-search";
import { LiveCatalog } from "./live-catalog";
import { menuRoutes } from "./menu-routes";
import { productRoutes } from "./product-routes";
import { respondingFrom } from "./reply-cache";

export const catalogSubject: Subject = (app, context) => {
  const { db, jobs } = context;
  const catalog = new LiveCatalog(context);
  const search = new ProductSearch(db, catalog);
  const respond = respondingFrom(catalog);
  menuRoutes(app, { db, catalog, search }, respond);
  productRoutes(app, { db, catalog, search }, respond);

  // Every request catches up by itself. This spares a shopper the wait after a start or an import.
  jobs.add({
    name: "refresh-catalog",
    everyMs: 2_000,
    work: () => catalog.refresh().then(search.refresh),
  });
};
