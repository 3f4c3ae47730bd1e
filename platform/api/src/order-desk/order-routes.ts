import {
  bulkChangeSchema,
  orderChangeSchema,
  reversalSchema,
  staffOrderSchema,
} from "@poshak/admin-contracts/order-changes";
import {
  orderDetailSchema,
  orderFilterSchema,
  orderQueueSchema,
  orderReportSchema,
  orderSchema,
  sizeOffersSchema,
} from "@poshak/admin-contracts/orders";
import type { FastifyRequest } from "fastify";
import * as z from "zod/mini";
import type { Subject } from "../kernel/context";
import { idParams } from "../kernel/id-params";
import { idempotencyHeader } from "../kernel/idempotency-header";
import type { By } from "../orders/acting-as";
import { actingAs } from "../orders/acting-as";
import { METHOD_IDS } from "../payments/providers";
import { changeOrder, changeOrders } from "./change-order";
import { enterOrder } from "./enter-order";
import { offerSizes } from "./offer-sizes";
import { readOrder, readQueue } from "./read-orders";

const positive = z.optional(idParams.shape.id);

// The back office accepts any method. The API's description lists those that there are.
const method = { paymentMethod: z.enum(METHOD_IDS) };
const detailReply = z.extend(orderDetailSchema, method);
const queueReply = z.extend(orderQueueSchema, { orders: z.array(z.extend(orderSchema, method)) });

export const orderRoutes: Subject = (app, context) => {
  const { db } = context;
  const by = (request: FastifyRequest): By => actingAs(context, request.staff.email);

  app.get(
    "/api/v1/admin/orders",
    {
      schema: {
        summary: "A page of the order queue, newest first",
        querystring: z.extend(orderFilterSchema, { page: positive }),
        response: { 200: queueReply },
      },
    },
    ({ query }) => readQueue(db, query),
  );

  app.post(
    "/api/v1/admin/orders",
    {
      config: { answersRepeats: true },
      schema: {
        summary: "Enter an order taken by phone or message",
        headers: idempotencyHeader,
        body: staffOrderSchema,
        response: { 201: detailReply },
      },
    },
    async (request, reply) => {
      const order = { ...request.body, key: request.headers["idempotency-key"] };
      const { id } = await db.transaction().execute((trx) => enterOrder(trx, order, by(request)));
      return reply.code(201).send(await readOrder(db, id));
    },
  );

  app.get(
    "/api/v1/admin/orders/:id",
    {
      schema: {
        summary: "An order with its payments and history",
        params: idParams,
        response: { 200: detailReply },
      },
    },
    ({ params }) => readOrder(db, params.id),
  );

  app.post(
    "/api/v1/admin/orders/:id/changes",
    {
      schema: {
        summary: "Move or change an order",
        params: idParams,
        body: orderChangeSchema,
        response: { 200: detailReply },
      },
    },
    async (request) => {
      const { id } = request.params;
      const { version, change } = request.body;
      await changeOrder(db, { id, version }, change, by(request), request);
      return readOrder(db, id);
    },
  );

  app.post(
    "/api/v1/admin/orders/:id/reversals",
    {
      config: { ownerOnly: true },
      schema: {
        summary: "Undo an entry of an order's ledger",
        params: idParams,
        body: reversalSchema,
        response: { 200: detailReply },
      },
    },
    async (request) => {
      const { id } = request.params;
      const { version, ...reversal } = request.body;
      await changeOrder(
        db,
        { id, version },
        { action: "reverse", ...reversal },
        by(request),
        request,
      );
      return readOrder(db, id);
    },
  );

  app.post(
    "/api/v1/admin/order-changes",
    {
      schema: {
        summary: "Make one move on several orders",
        body: bulkChangeSchema,
        response: { 200: orderReportSchema },
      },
    },
    (request) => changeOrders(db, request, by(request)),
  );

  app.get(
    "/api/v1/admin/order-items",
    {
      schema: {
        summary: "Sizes that can be put on an order",
        querystring: z.object({ search: orderFilterSchema.shape.search, orderId: positive }),
        response: { 200: sizeOffersSchema },
      },
    },
    ({ query }) => offerSizes(context, query),
  );
};
