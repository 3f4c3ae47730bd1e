import { shopperPaymentStatus } from "@poshak/admin-contracts/order-balance";
import { groupCommits } from "@poshak/storage/group-commit";
import { addOrderSchema } from "poshak/internal/core-calls/add-order";
import {
  type AddOrderReply,
  addOrderReplySchema,
  type OrderById,
  orderByIdSchema,
  trackingSchema,
} from "poshak/internal/core-calls/orders";
import { toTaka } from "poshak/shared/contracts/money";
import * as z from "zod/mini";
import { checkOut } from "../../checkout/check-out";
import { guessCode } from "../../coupons/guess-code";
import type { Subject } from "../../kernel/context";
import { idempotencyHeader } from "../../kernel/idempotency-header";
import { networkOf } from "../../kernel/network";
import { neverCache } from "../../kernel/never-cache";
import type { Database } from "../../kernel/tables";
import { readVisit } from "../../marketing/visit";
import { METHOD_IDS, withProviders } from "../../payments/providers";
import { placedReply, refusedReply, toOrderForm } from "./add-order";
import { lookUpLimit, typedId } from "./look-ups";
import { trackOrder } from "./track-order";

const ORDERS_PER_MINUTE = 60;

const orderBody = z.extend(addOrderSchema, {
  PAYMENT_METHOD: z.pipe(addOrderSchema.shape.PAYMENT_METHOD, z.enum(METHOD_IDS)),
});

export const orderCalls: Subject = (app, apiContext) => {
  const context = withProviders(apiContext);
  const transact = groupCommits(context.db);
  const perMinute = { timeWindow: 60_000, allowList: context.isPreview };
  const lookUp = lookUpLimit(context);

  neverCache(app);

  app.post(
    "/api/Order/AddOrder",
    {
      config: { rateLimit: { ...perMinute, max: ORDERS_PER_MINUTE } },
      schema: {
        summary: "Place an order",
        headers: idempotencyHeader,
        body: orderBody,
        response: { 200: addOrderReplySchema },
      },
    },
    async (request, reply): Promise<AddOrderReply> => {
      const key = request.headers["idempotency-key"];
      const form = toOrderForm(request.body);
      const { couponCode: typed, recipient } = form;
      const who = recipient.phone;
      const guess = typed ? await guessCode(context, request, { typed, who }) : undefined;
      const network = networkOf(request.ip);
      const visit = await readVisit(context, request, reply);
      const sender = { key, isTest: context.isPreview(request), network, guess, visit };
      return checkOut(context, transact, form, sender).then(
        (order) => placedReply(order, form),
        refusedReply,
      );
    },
  );

  app.get(
    "/api/Order/GetOrderbyId",
    {
      config: lookUp,
      schema: {
        summary: "An order, for its buyer's payment page",
        querystring: z.object({ orderId: typedId }),
        response: { 200: z.nullable(orderByIdSchema) },
      },
    },
    ({ query }) => orderById(context.db, query.orderId),
  );

  app.get(
    "/api/Order/GetOrderInfobyTracking",
    {
      config: lookUp,
      schema: {
        summary: "Track an order",
        querystring: z.object({ trackingNo: typedId }),
        response: { 200: z.nullable(trackingSchema) },
      },
    },
    ({ query }) => trackOrder(context, query.trackingNo),
  );
};

async function orderById(db: Database, publicId: string): Promise<OrderById | null> {
  const order = await db
    .selectFrom("orders")
    .selectAll()
    .where("publicId", "=", publicId)
    .executeTakeFirst();
  if (!order) return null;
  return {
    TOTAL_AMOUNT: toTaka(order.total),
    Shipment: { EMAIL: order.email, PHONE: order.phone },
    STATUS: order.status,
    PAYMENT_METHOD: order.paymentMethod,
    PaymentStatus: shopperPaymentStatus(order),
    Tracking: order.trackingId,
  };
}
