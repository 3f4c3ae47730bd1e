import {
  addPaymentReplySchema,
  addPaymentSchema,
  intentReplySchema,
  intentRequestSchema,
} from "poshak/internal/core-calls/payments";
import type { Subject } from "../kernel/context";
import { neverCache } from "../kernel/never-cache";
import { Refusal } from "../kernel/refusal";
import { confirmCardPayment } from "../payments/confirm-card-payment";
import { providerRefusal } from "../payments/payment-context";
import { cardProvider, withProviders } from "../payments/providers";
import { shopperConfig as config } from "../payments/shopper-routes";
import { startPayment } from "../payments/start-payment";

export const paymentCalls: Subject = (app, apiContext) => {
  const context = withProviders(apiContext);
  const card = cardProvider();
  neverCache(app);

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
      startPayment(context, body.ORDER_NO, card).then(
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
      confirmCardPayment(context, body.ORDER_NO, card, body.TRANSACTION_ID).then(
        (Tracking) => ({ Issuccess: true, Tracking }),
        refusedReply,
      ),
  );
};
