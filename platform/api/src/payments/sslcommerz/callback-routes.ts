import formBody from "@fastify/formbody";
import * as z from "zod/mini";
import type { ApiApp } from "../../kernel/context";
import { Refusal } from "../../kernel/refusal";
import { findAttempt, recordCharge } from "../attempts";
import {
  callbackConfig as config,
  forged,
  logIgnored,
  paymentPage,
  returnQuery,
} from "../callback-outcome";
import { noteFailure, type PaymentContext, providerRefusal } from "../payment-context";
import { sslcommerzAccount } from "./client";
import { SSLCOMMERZ_PATHS } from "./paths";
import { isSigned } from "./signature";
import { validate } from "./sslcommerz-provider";

const bodyLimit = 32 * 1024;
const messageSchema = z.record(z.string(), z.string());

export async function sslcommerzCallbackRoutes(
  app: ApiApp,
  context: PaymentContext,
): Promise<void> {
  await app.register(formBody);

  app.post(
    SSLCOMMERZ_PATHS.ipn,
    { config, bodyLimit, schema: { summary: "SSLCommerz's signed payment notices" } },
    async ({ body }) => {
      await receive(context, body).catch((error: unknown) => {
        throw providerRefusal(context, error);
      });
      return { received: true };
    },
  );

  // A cross-site form POST with no cookies. Whatever it holds, the shopper goes on to a page.
  app.post(
    SSLCOMMERZ_PATHS.return,
    {
      config,
      bodyLimit,
      schema: { summary: "Where SSLCommerz sends the browser back", querystring: returnQuery },
    },
    async ({ body, query }, reply) => {
      await receive(context, body).catch((error: unknown) => {
        if (!(error instanceof Refusal)) noteFailure(context, error);
      });
      return reply.redirect(paymentPage(query), 303);
    },
  );
}

/** Only the validation call is believed. News of a failure changes nothing: the order stays payable. */
async function receive(context: PaymentContext, body: unknown): Promise<void> {
  const account = sslcommerzAccount(context.settings);
  const message = messageSchema.safeParse(body).data ?? {};
  const relied = message.val_id ? ["tran_id", "val_id"] : ["tran_id"];
  if (!account || !isSigned(message, account.storePassword, relied))
    throw forged(context, "sslcommerz");
  if (!message.val_id) return;

  const attempt = await findAttempt(context.db, {
    provider: "sslcommerz",
    id: message.tran_id ?? "",
  });
  if (!attempt) return logIgnored(context, "sslcommerz", "unknown payment");
  const charge = await validate(account, message.val_id);
  if (!charge) return logIgnored(context, "sslcommerz", "not validated");
  const outcome = await recordCharge(context, attempt, charge);
  if (outcome === "repeated") logIgnored(context, "sslcommerz", "already settled");
}
