import type { FastifyRequest } from "fastify";
import {
  cancellationSchema,
  exchangeAskSchema,
  ORDER_REQUESTS,
  type OwnOrder,
  ownOrderSchema,
  type ProvenOrder,
  provenOrderSchema,
  withdrawalSchema,
} from "poshak/shared/contracts/order-requests";
import type { Subject } from "../../kernel/context";
import { idempotencyHeader, keyOf } from "../../kernel/idempotency-header";
import { assertNotPreviewing, proveOrder } from "../../orders/prove-order";
import type { Order } from "../../orders/tables";
import { withProviders } from "../../payments/providers";
import { shopperConfig as config } from "../../payments/shopper-routes";
import { askExchange, withdrawExchange } from "./ask-exchange";
import { cancelOwnOrder } from "./cancel-own-order";
import { readOwnOrder } from "./read-own-order";

const headers = idempotencyHeader;
const response = { 200: ownOrderSchema };

export const shopperRoutes: Subject = (app, apiContext) => {
  const context = withProviders(apiContext);

  const look = async (body: ProvenOrder): Promise<OwnOrder> =>
    readOwnOrder(context, await proveOrder(context.db, body));

  async function act(
    request: FastifyRequest & { body: ProvenOrder },
    change: (order: Order) => Promise<void>,
  ): Promise<OwnOrder> {
    const order = await proveOrder(context.db, request.body);
    assertNotPreviewing(order, context.isPreview(request));
    await change(order);
    return look(request.body);
  }

  app.post(
    `${ORDER_REQUESTS}/look`,
    {
      config,
      schema: {
        summary: "What an order's buyer has asked for, and may exchange. It changes nothing",
        body: provenOrderSchema,
        response,
      },
    },
    ({ body }) => look(body),
  );

  app.post(
    `${ORDER_REQUESTS}/cancel`,
    {
      config,
      schema: {
        summary: "Cancel one's own order before it ships",
        headers,
        body: cancellationSchema,
        response,
      },
    },
    (request) =>
      act(request, (order) => cancelOwnOrder(context, order, request.body, keyOf(request))),
  );

  app.post(
    `${ORDER_REQUESTS}/exchange`,
    {
      config,
      schema: {
        summary: "Ask to exchange pieces for another size or colour",
        headers,
        body: exchangeAskSchema,
        response,
      },
    },
    (request) => act(request, (order) => askExchange(context, order, request.body, keyOf(request))),
  );

  app.post(
    `${ORDER_REQUESTS}/withdraw`,
    {
      config,
      schema: { summary: "Withdraw a request for an exchange", body: withdrawalSchema, response },
    },
    (request) => act(request, (order) => withdrawExchange(context, order, request.body.requestId)),
  );
};
