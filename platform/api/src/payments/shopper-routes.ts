import { codeAnswerSchema } from "poshak/internal/contracts/code-answer";
import {
  holdSchema,
  hostedPageSchema,
  orderIdParams,
} from "poshak/internal/contracts/online-payment";
import { LOCALES } from "poshak/shared/contracts/locale";
import * as z from "zod/mini";
import type { ApiApp } from "../kernel/context";
import { networkOf } from "../kernel/network";
import { awaitsPayment } from "../orders/order-rules";
import type { ProvePhone } from "../orders/phone-proof";
import { leavePayment } from "./leave-payment";
import { readOrder } from "./payable-order";
import { type PaymentContext, providerRefusal } from "./payment-context";
import { PROVIDERS } from "./providers";
import { startPayment } from "./start-payment";
import { heldUntil } from "./timing";

export const shopperConfig = { rateLimit: { max: 60, timeWindow: 60_000 } };

const WAYS_OUT = [
  { choice: "cash", summary: "Pay an unpaid online order on delivery instead" },
  { choice: "cancel", summary: "Cancel an unpaid online order" },
] as const;

/** Knowing an order's `ORDER_ID` is what entitles a caller to these. */
export function shopperRoutes(app: ApiApp, context: PaymentContext, provePhone: ProvePhone): void {
  const config = shopperConfig;
  const params = orderIdParams;

  app.get(
    "/api/v1/payments/:orderId",
    {
      config,
      schema: {
        summary: "How long an unpaid order is held, and where it is to go",
        params,
        response: { 200: holdSchema },
      },
    },
    async (request) => {
      const order = await readOrder(context.db, request.params.orderId);
      const { name, phone, email, address, postcode, cityId, note, paymentMethod } = order;
      const details = { name, phone, email, address, postcode, cityId, note, paymentMethod };
      // The id lives on in mail and in browsers' history, long after the address is needed.
      const shown = awaitsPayment(order) ? details : undefined;
      return { heldUntil: heldUntil(order, context.settings), details: shown };
    },
  );

  for (const provider of PROVIDERS.filter(({ flow }) => flow === "hosted")) {
    app.post(
      `/api/v1/payments/:orderId/${provider.id}`,
      {
        config,
        schema: {
          summary: `Start a payment on ${provider.name}'s page`,
          params,
          body: z.object({ locale: z.optional(z.enum(LOCALES)) }),
          response: { 200: hostedPageSchema },
        },
      },
      (request) =>
        startPayment(context, request.params.orderId, provider, request.body.locale).then(
          (url) => ({ url }),
          (error: unknown) => Promise.reject(providerRefusal(context, error)),
        ),
    );
  }

  for (const { choice, summary } of WAYS_OUT) {
    // In the query, because the call was released with no body.
    const querystring = choice === "cash" ? codeAnswerSchema : z.object({});
    app.post(
      `/api/v1/payments/:orderId/${choice}`,
      { config, schema: { summary, params, querystring } },
      async (request, reply) => {
        const answer = { ...request.query, network: networkOf(request.ip) };
        await leavePayment(context, request.params.orderId, choice, (order) =>
          provePhone(context, order, answer),
        );
        return reply.code(204).send();
      },
    );
  }
}
