import { newRefundSchema, onlinePaymentsSchema } from "poshak/shared/contracts/admin-payments";
import * as z from "zod/mini";
import type { ApiApp } from "../../core/context";
import { idParams } from "../../core/id-params";
import { type PaymentContext, providerRefusal } from "../providers";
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
      config: { ownerOnly: true },
      schema: {
        summary: "Refund an online payment through its provider",
        params: z.extend(idParams, { paymentId: idParams.shape.id }),
        body: newRefundSchema,
        response,
      },
    },
    async ({ params: { id: orderId, paymentId }, body, staff }) => {
      await requestRefund(context, { orderId, paymentId }, body, staff.email).catch(
        (error: unknown) => {
          throw providerRefusal(context, error);
        },
      );
      return onlinePayments(context.db, orderId);
    },
  );
}
