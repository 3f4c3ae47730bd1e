import type { ApiApp, Subject } from "../kernel/context";
import { neverCache } from "../kernel/never-cache";
import type { ProvePhone } from "../orders/phone-proof";
import { addErrandJob } from "../outbox/errands/run-errands";
import { expireOrders } from "./expire-orders";
import { feeQuestion } from "./fees/ask-for-fee";
import { feeRoutes } from "./fees/fee-routes";
import { followAttempts } from "./follow-attempts";
import { PROVIDERS, withProviders } from "./providers";
import { followRefunds } from "./refunds/pursue-refund";
import { refundRoutes } from "./refunds/refund-routes";
import { sendMoneyShopperRoutes } from "./send-money/shopper-routes";
import { sendMoneyStaffRoutes } from "./send-money/staff-routes";
import { shopperRoutes } from "./shopper-routes";
import { MINUTE } from "./timing";

export const paymentsSubject =
  (provePhone: ProvePhone): Subject =>
  (app, apiContext) => {
    const context = withProviders(apiContext);

    neverCache(app);
    shopperRoutes(app, context, provePhone);
    refundRoutes(app, context);
    feeRoutes(app, context);
    sendMoneyShopperRoutes(app, context);
    sendMoneyStaffRoutes(app, context);
    for (const { routes } of PROVIDERS) {
      if (routes) app.register(async (scope: ApiApp) => routes(scope, context));
    }

    const everyMs = MINUTE;
    context.jobs.add({ name: "expire-orders", everyMs, work: () => expireOrders(context) });
    context.jobs.add({ name: "follow-payments", everyMs, work: () => followAttempts(context) });
    context.jobs.add({ name: "follow-refunds", everyMs, work: () => followRefunds(context) });
    addErrandJob(context, feeQuestion(context));
  };
