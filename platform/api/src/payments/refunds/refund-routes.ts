import { newRefundSchema, onlinePaymentsSchema } from "@poshak/admin-contracts/payments";
import * as z from "zod/mini";
import type { ApiApp } from "../../kernel/context";
import { idParams } from "../../kernel/id-params";
import { type PaymentContext, providerRefusal } from "../payment-context";
import { onlinePayments } from "./online-payments";
import { requestRefund } from "./request-refund";

const response = { 200: onlinePaymentsSchema };

export function refundRoutes(app: ApiApp, context: PaymentContext): void {
  app.get(
    "/api/v1/admin/orders/:id/online-payments",
    { schema: { summary: "An order's online payments and refunds", params: idParams, response } },
    ({ params }) => onlinePayments(context.db, params.id),
  );

  app.post(
    "/api/v1/admin/orders/:id/online-payments/:paymentId/refunds",
    {
      config: { ownerOnly: true, answersRepeats: true },
      schema: {
        summary: "Refund an online payment through its provider",
        params: z.extend(idParams, { paymentId: idParams.shape.id }),
        body: newRefundSchema,
        response,
      },
    },
    async (request) => {
      const { id: orderId, paymentId } = request.params;
      await requestRefund(context, { orderId, paymentId }, request, request.staff.email).catch(
        (error: unknown) => {
          throw providerRefusal(context, error);
        },
      );
      return onlinePayments(context.db, orderId);
    },
  );
}
