import type { Subject } from "../core/context";
import { menuRoutes } from "./groups/menu-routes";
import { sectionRoutes } from "./groups/section-routes";
import { productRoutes } from "./product-routes";

export const productsSubject: Subject = async (app, context) => {
  for (const routes of [productRoutes, menuRoutes, sectionRoutes]) await routes(app, context);
};
