import { LOCALES } from "poshak/shared/contracts/locale";
import {
  addPaymentReplySchema,
  addPaymentSchema,
  holdSchema,
  hostedPageSchema,
  intentReplySchema,
  intentRequestSchema,
  orderIdParams,
} from "poshak/shared/contracts/payments";
import * as z from "zod/mini";
import type { ApiApp } from "../core/context";
import { Refusal } from "../core/refusal";
import { confirmCardPayment } from "./confirm-card-payment";
import { leavePayment } from "./leave-payment";
import { readOrder } from "./payable-order";
import { type PaymentContext, providerRefusal } from "./providers";
import { startPayment } from "./start-payment";
import { holdMs } from "./timing";

const config = { rateLimit: { max: 60, timeWindow: 60_000 } };

const WAYS_OUT = [
  { choice: "cash", summary: "Pay an unpaid online order on delivery instead" },
  { choice: "cancel", summary: "Cancel an unpaid online order" },
] as const;

/** Knowing an order's `ORDER_ID` is what entitles a caller to these. */
export function shopperRoutes(app: ApiApp, context: PaymentContext): void {
  const params = orderIdParams;

  function refusedReply(error: unknown): { Issuccess: false; Code: string; Message: string } {
    const { code, message } = error instanceof Refusal ? error : providerRefusal(context, error);
    return { Issuccess: false, Code: code, Message: message };
  }

  app.post(
    "/api/Order/create-payment-intent",
    {
      config,
      schema: {
        summary: "Start a card payment",
        body: intentRequestSchema,
        response: { 200: intentReplySchema },
      },
    },
    ({ body }) =>
      startPayment(context, body.ORDER_NO, "stripe").then(
        (clientSecret) => ({ Issuccess: true, clientSecret }),
        refusedReply,
      ),
  );

  app.post(
    "/api/Order/AddPayments",
    {
      config,
      schema: {
        summary: "Record a card payment",
        body: addPaymentSchema,
        response: { 200: addPaymentReplySchema },
      },
    },
    ({ body }) =>
      confirmCardPayment(context, body.ORDER_NO, body.TRANSACTION_ID).then(
        (Tracking) => ({ Issuccess: true, Tracking }),
        refusedReply,
      ),
  );

  app.get(
    "/api/v1/payments/:orderId",
    {
      config,
      schema: {
        summary: "How long an unpaid order is held",
        params,
        response: { 200: holdSchema },
      },
    },
    async (request) => {
      const { placedAt } = await readOrder(context.db, request.params.orderId);
      return { heldUntil: placedAt + holdMs(context.settings) };
    },
  );

  app.post(
    "/api/v1/payments/:orderId/sslcommerz",
    {
      config,
      schema: {
        summary: "Start a payment on SSLCommerz's page",
        params,
        body: z.object({ locale: z.optional(z.enum(LOCALES)) }),
        response: { 200: hostedPageSchema },
      },
    },
    (request) =>
      startPayment(context, request.params.orderId, "sslcommerz", request.body.locale).then(
        (url) => ({ url }),
        (error: unknown) => Promise.reject(providerRefusal(context, error)),
      ),
  );

  for (const { choice, summary } of WAYS_OUT) {
    app.post(
      `/api/v1/payments/:orderId/${choice}`,
      { config, schema: { summary, params } },
      async (request, reply) => {
        await leavePayment(context, request.params.orderId, choice);
        return reply.code(204).send();
      },
    );
  }
}
