import type { Subject } from "../../kernel/context";
import { neverCache } from "../../kernel/never-cache";
import { codeRoutes } from "./code-routes";
import { shopperRoutes } from "./shopper-routes";
import { staffRoutes } from "./staff-routes";

export const requestRoutes: Subject = (app, context) => {
  neverCache(app);
  shopperRoutes(app, context);
  codeRoutes(app, context);
  staffRoutes(app, context);
};
