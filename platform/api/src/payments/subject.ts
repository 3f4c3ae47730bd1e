import type { ApiApp, Subject } from "../core/context";
import { expireOrders } from "./expire-orders";
import { followAttempts } from "./follow-attempts";
import { withProviders } from "./providers";
import { followRefunds } from "./refunds/pursue-refund";
import { refundRoutes } from "./refunds/refund-routes";
import { shopperRoutes } from "./shopper-routes";
import { sslcommerzCallbackRoutes } from "./sslcommerz/callback-routes";
import { stripeWebhookRoute } from "./stripe/webhook-route";
import { MINUTE } from "./timing";

export const paymentsSubject: Subject = (app, apiContext) => {
  const context = withProviders(apiContext);

  app.addHook("onRequest", async (_request, reply) => {
    reply.header("cache-control", "no-store");
  });
  shopperRoutes(app, context);
  refundRoutes(app, context);
  // Each of these parses bodies in its own way, so each has its own scope.
  app.register(async (scope: ApiApp) => stripeWebhookRoute(scope, context));
  app.register(async (scope: ApiApp) => sslcommerzCallbackRoutes(scope, context));

  const everyMs = MINUTE;
  context.jobs.add({ name: "expire-orders", everyMs, work: () => expireOrders(context) });
  context.jobs.add({ name: "follow-payments", everyMs, work: () => followAttempts(context) });
  context.jobs.add({ name: "follow-refunds", everyMs, work: () => followRefunds(context) });
};
