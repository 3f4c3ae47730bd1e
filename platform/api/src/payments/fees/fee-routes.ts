import { gatewayFeeSchema, onlinePaymentsSchema } from "@poshak/admin-contracts/payments";
import * as z from "zod/mini";
import type { ApiApp } from "../../kernel/context";
import { idParams } from "../../kernel/id-params";
import { actingAs } from "../../orders/acting-as";
import type { PaymentContext } from "../payment-context";
import { onlinePayments } from "../refunds/online-payments";
import { setFee } from "./record-fee";

export function feeRoutes(app: ApiApp, context: PaymentContext): void {
  const { db } = context;
  app.put(
    "/api/v1/admin/orders/:id/online-payments/:paymentId/fee",
    {
      config: { ownerOnly: true },
      schema: {
        summary: "Enter or correct what the provider kept of an online payment",
        params: z.extend(idParams, { paymentId: idParams.shape.id }),
        body: gatewayFeeSchema,
        response: { 200: onlinePaymentsSchema },
      },
    },
    async ({ params: { id: orderId, paymentId }, body, staff }) => {
      const by = actingAs(context, staff.email);
      await db.transaction().execute((trx) => setFee(trx, { orderId, paymentId }, body.fee, by));
      return onlinePayments(db, orderId);
    },
  );
}
