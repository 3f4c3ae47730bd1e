import type { Subject } from "../core/context";
import { shopperRoutes } from "./shopper-routes";

export const ordersSubject: Subject = (app, context) => {
  shopperRoutes(app, context);
};
