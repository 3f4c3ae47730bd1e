import { groupCommits } from "@poshak/storage/group-commit";
import { toTaka } from "poshak/shared/contracts/money";
import { paymentStatus } from "poshak/shared/contracts/order-balance";
import {
  type AddOrderReply,
  addOrderReplySchema,
  addOrderSchema,
  type OrderById,
  orderByIdSchema,
  trackingSchema,
} from "poshak/shared/contracts/orders";
import * as z from "zod/mini";
import type { Subject } from "../core/context";
import { idempotencyHeader } from "../core/idempotency-header";
import { Refusal } from "../core/refusal";
import type { Database } from "../core/tables";
import { placeOrder } from "./place-order";
import { trackOrder } from "./track-order";

const ORDERS_PER_MINUTE = 60;
const LOOK_UPS_PER_MINUTE = 240;

const typedId = z.string().check(z.maxLength(500));

export const shopperRoutes: Subject = (app, context) => {
  const transact = groupCommits(context.db);
  const perMinute = { timeWindow: 60_000, allowList: context.isPreview };
  const lookUp = { rateLimit: { ...perMinute, max: LOOK_UPS_PER_MINUTE } };

  app.addHook("onRequest", async (_request, reply) => {
    reply.header("cache-control", "no-store");
  });

  app.post(
    "/api/Order/AddOrder",
    {
      config: { rateLimit: { ...perMinute, max: ORDERS_PER_MINUTE } },
      schema: {
        summary: "Place an order",
        headers: idempotencyHeader,
        body: addOrderSchema,
        response: { 200: addOrderReplySchema },
      },
    },
    (request): Promise<AddOrderReply> => {
      const key = request.headers["idempotency-key"];
      const sender = { key, isTest: context.isPreview(request), ip: request.ip };
      return placeOrder(context, transact, request.body, sender).then(
        (order) => ({
          Issuccess: true,
          Message: "Order placed successfully!",
          ORDER_ID: order.publicId,
          Tracking: order.trackingId,
        }),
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
    ({ query }) => trackOrder(context.db, query.trackingNo),
  );
};

function refusedReply(error: unknown): AddOrderReply {
  if (!(error instanceof Refusal)) throw error;
  return { Issuccess: false, Message: error.message, Code: error.code, Problems: error.problems };
}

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
    PaymentStatus: paymentStatus(order),
    Tracking: order.trackingId,
  };
}
