import type Stripe from "stripe";
import type { ApiApp } from "../../kernel/context";
import { findAttempt, isLive, settleAttempt } from "../attempts";
import { callbackConfig, forged, logIgnored } from "../callback-outcome";
import { type PaymentContext, providerRefusal } from "../payment-context";
import { recheckRefund } from "../refunds/pursue-refund";

const TOLERANCE_SECONDS = 300;

/**
 * An event only says which intent or refund to ask Stripe about, so events may repeat and come in any order.
 * If Stripe cannot be asked the answer is an error, and Stripe sends the event again.
 */
export function stripeWebhookRoute(app: ApiApp, context: PaymentContext): void {
  // The signature covers the body's exact bytes.
  app.removeContentTypeParser("application/json");
  app.addContentTypeParser("application/json", { parseAs: "buffer" }, (_request, body, done) =>
    done(null, body),
  );

  app.post(
    "/api/v1/stripe/webhook",
    { config: callbackConfig, schema: { summary: "Stripe's signed events" } },
    async ({ body, headers }) => {
      const event = await verify(context, body as Buffer, `${headers["stripe-signature"]}`);
      if (!event) throw forged(context, "stripe");
      if (event.type === "payment_intent.succeeded") await settle(context, event.data.object.id);
      if (event.type === "refund.failed") await recheck(context, event.data.object.id);
      return { received: true };
    },
  );
}

async function verify(
  context: PaymentContext,
  body: Buffer,
  signature: string,
): Promise<Stripe.Event | undefined> {
  const secret = context.settings.STRIPE_WEBHOOK_SECRET;
  if (!secret) return undefined;
  const { webhooks } = (await import("stripe")).default;
  return webhooks
    .constructEventAsync(body, signature, secret, TOLERANCE_SECONDS, undefined, context.now())
    .catch(() => undefined);
}

async function settle(context: PaymentContext, providerRef: string): Promise<void> {
  const attempt = await findAttempt(context.db, { provider: "stripe", providerRef });
  if (!attempt) return logIgnored(context, "stripe", "unknown payment");
  if (!isLive(attempt)) logIgnored(context, "stripe", "already settled");
  await settleAttempt(context, attempt).catch((error: unknown) => {
    throw providerRefusal(context, error);
  });
}

async function recheck(context: PaymentContext, providerRef: string): Promise<void> {
  const refund = await context.db
    .selectFrom("onlineRefunds")
    .selectAll()
    .where("providerRef", "=", providerRef)
    .executeTakeFirst();
  if (!refund) return logIgnored(context, "stripe", "unknown refund");
  await recheckRefund(context, refund, "stripe").catch((error: unknown) => {
    throw providerRefusal(context, error);
  });
}
