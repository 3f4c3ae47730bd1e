import type { Subject } from "../kernel/context";
import { addErrandJob } from "../outbox/errands/run-errands";
import { backOfficeRoutes } from "./back-office-routes";
import { campaignCostRoutes } from "./campaign-costs/routes";
import { metaAccount } from "./meta/post-event";
import { purchaseErrand } from "./purchases/send-purchase";
import { shopperRoutes } from "./shopper-routes";

export const marketingSubject: Subject = (app, context) => {
  const account = metaAccount(context.settings);
  if (account) addErrandJob(context, purchaseErrand(context, account));
  shopperRoutes(app, context);
  backOfficeRoutes(app, context);
  campaignCostRoutes(app, context);
};
