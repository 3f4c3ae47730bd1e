import type { Subject } from "../core/context";
import { blockedPhoneRoutes } from "./back-office/blocked-phone-routes";
import { orderRoutes } from "./back-office/order-routes";
import { exportRoutes } from "./exports/export-routes";
import { shopperRoutes } from "./shopper-routes";

export const ordersSubject: Subject = (app, context) => {
  shopperRoutes(app, context);
  orderRoutes(app, context);
  blockedPhoneRoutes(app, context);
  exportRoutes(app, context);
};
