import {
  declineSchema,
  orderRequestsSchema,
  REQUESTS,
  requestQuerySchema,
  requestQueueSchema,
} from "@poshak/admin-contracts/order-requests";
import type { Subject } from "../../kernel/context";
import { idParams } from "../../kernel/id-params";
import { actingAs } from "../../orders/acting-as";
import { closeCancellation, declineExchange } from "./answer-request";
import { readOrderRequests, readRequestQueue } from "./read-requests";

/** An exchange is accepted by the order's own `return` change, which names the request. */
export const staffRoutes: Subject = (app, context) => {
  app.get(
    REQUESTS,
    {
      schema: {
        summary: "A page of shoppers' cancellations and requests for an exchange",
        querystring: requestQuerySchema,
        response: { 200: requestQueueSchema },
      },
    },
    ({ query }) => readRequestQueue(context, query),
  );

  app.get(
    "/api/v1/admin/orders/:id/requests",
    {
      schema: {
        summary: "What an order's buyer has asked for, and their private link",
        params: idParams,
        response: { 200: orderRequestsSchema },
      },
    },
    ({ params }) => readOrderRequests(context, params.id),
  );

  app.post(
    `${REQUESTS}/:id/decline`,
    {
      schema: {
        summary: "Decline an exchange, and tell the shopper why",
        params: idParams,
        body: declineSchema,
      },
    },
    async (request, reply) => {
      await declineExchange(context.db, request, actingAs(context, request.staff.email));
      return reply.code(204).send();
    },
  );

  app.post(
    `${REQUESTS}/:id/close`,
    { schema: { summary: "Take a shopper's cancellation out of the queue", params: idParams } },
    async (request, reply) => {
      await closeCancellation(context.db, request, actingAs(context, request.staff.email));
      return reply.code(204).send();
    },
  );
};
