import type { FastifyRequest } from "fastify";
import {
  orderDetailSchema,
  orderFilterSchema,
  orderQueueSchema,
  orderReportSchema,
  sizeOffersSchema,
} from "poshak/shared/contracts/admin-orders";
import {
  bulkChangeSchema,
  orderChangeSchema,
  staffOrderSchema,
} from "poshak/shared/contracts/order-changes";
import * as z from "zod/mini";
import type { Subject } from "../../core/context";
import { idParams } from "../../core/id-params";
import { idempotencyHeader } from "../../core/idempotency-header";
import type { By } from "../save-order";
import { changeOrder, changeOrders } from "./change-order";
import { enterOrder } from "./enter-order";
import { offerSizes } from "./offer-sizes";
import { readOrder, readQueue } from "./read-orders";

const positive = z.optional(idParams.shape.id);

export const orderRoutes: Subject = (app, context) => {
  const { db } = context;
  const by = (request: FastifyRequest): By => ({ actor: request.staff.email, at: context.now() });

  app.get(
    "/api/v1/admin/orders",
    {
      schema: {
        summary: "A page of the order queue, newest first",
        querystring: z.extend(orderFilterSchema, { page: positive }),
        response: { 200: orderQueueSchema },
      },
    },
    ({ query }) => readQueue(db, query),
  );

  app.post(
    "/api/v1/admin/orders",
    {
      schema: {
        summary: "Enter an order taken by phone or message",
        headers: idempotencyHeader,
        body: staffOrderSchema,
        response: { 201: orderDetailSchema },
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
        response: { 200: orderDetailSchema },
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
        response: { 200: orderDetailSchema },
      },
    },
    async (request) => {
      const { id } = request.params;
      const { version, change } = request.body;
      await changeOrder(db, { id, version }, change, by(request));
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
    (request) => changeOrders(db, request.body, by(request)),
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
