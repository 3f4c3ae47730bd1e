import type { Subject } from "../kernel/context";
import { browsingRoutes } from "./browsing/browsing-routes";
import type { Shelves } from "./browsing/shelves";
import { menuRoutes } from "./groups/menu-routes";
import { sectionRoutes } from "./groups/section-routes";
import { productRoutes } from "./products/product-routes";
import { saleRoutes } from "./sales/sale-routes";
import { synonymRoutes } from "./search/synonym-routes";

export function catalogSubject(shelves: Shelves): Subject {
  return (app, context) => {
    browsingRoutes(app, shelves);
    productRoutes(app, context);
    menuRoutes(app, context);
    sectionRoutes(app, context);
    saleRoutes(app, context);
    synonymRoutes(app, context);
  };
}
