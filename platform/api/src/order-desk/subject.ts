import type { ApiApp, Subject } from "../kernel/context";
import { blockedPhoneRoutes } from "./blocked-phone-routes";
import { bookingRoutes } from "./booking/routes";
import { burstRoutes } from "./bursts/burst-routes";
import { callRoutes } from "./calls/routes";
import { comingBackRoutes } from "./coming-back/routes";
import { exportRoutes } from "./exports/export-routes";
import { missingCostRoutes } from "./missing-costs/routes";
import { orderRoutes } from "./order-routes";
import { packingRoutes } from "./packing/routes";
import { requestRoutes } from "./requests/routes";

export const orderDeskSubject: Subject = (app, context) => {
  orderRoutes(app, context);
  blockedPhoneRoutes(app, context);
  bookingRoutes(app, context);
  burstRoutes(app, context);
  callRoutes(app, context);
  comingBackRoutes(app, context);
  exportRoutes(app, context);
  missingCostRoutes(app, context);
  packingRoutes(app, context);
  app.register(async (scope: ApiApp) => requestRoutes(scope, context));
};
