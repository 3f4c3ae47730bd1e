import type { FastifyRequest } from "fastify";
import {
  codeAskSchema,
  codeProofSchema,
  codeSentSchema,
  codeTrySchema,
  ORDER_REQUESTS,
} from "poshak/shared/contracts/order-requests";
import type { Subject } from "../../kernel/context";
import { networkOf } from "../../kernel/network";
import { fieldRefusal, notFound } from "../../kernel/refusal";
import { type Claim, checkCode, sendCode } from "../../notices/sms/codes";
import { privateKey } from "../../orders/private-link";
import { assertNotPreviewing, findTracked } from "../../orders/prove-order";
import type { Order } from "../../orders/tables";
import { awaitsAnotherId } from "../../payments/send-money/correct-claim";
import { shopperConfig as config } from "../../payments/shopper-routes";
import { readOffers } from "./what-is-open";

const claimOf = ({ id, phone }: Order): Claim => ({ phone, purpose: `order ${id}` });

/** A code goes only to the order's own phone, of which no reply shows a digit. */
export const codeRoutes: Subject = (app, context) => {
  async function orderOf(request: FastifyRequest, trackingId: string): Promise<Order> {
    const order = await findTracked(context.db, trackingId);
    if (!order) throw notFound("This order");
    assertNotPreviewing(order, context.isPreview(request));
    return order;
  }

  app.post(
    `${ORDER_REQUESTS}/code`,
    {
      config,
      schema: {
        summary: "Send a code to an order's phone",
        body: codeAskSchema,
        response: { 200: codeSentSchema },
      },
    },
    async (request) => {
      const { trackingId, locale, again } = request.body;
      const order = await orderOf(request, trackingId);
      const { canCancel, exchangeUntil, hasAsked } = await readOffers(context, order);
      // An old parcel's label must not be enough to text its buyer at the shop's cost.
      const isOfUse = canCancel || exchangeUntil || hasAsked || awaitsAnotherId(order);
      if (order.isTest || !isOfUse) return { outcome: "unavailable" as const };
      const asker = { network: networkOf(request.ip), locale: locale ?? order.locale, again };
      return {
        outcome: await sendCode(context, { ...claimOf(order), ...asker, orderId: order.id }),
      };
    },
  );

  app.post(
    `${ORDER_REQUESTS}/proof`,
    {
      config,
      schema: {
        summary: "Get an order's proof for a right code",
        body: codeTrySchema,
        response: { 200: codeProofSchema },
      },
    },
    async (request) => {
      const order = await orderOf(request, request.body.trackingId);
      // A right code is not spent, so that it still works after a lost reply.
      const verdict = await checkCode(context, claimOf(order), request.body.code);
      if (verdict === "right") return { proof: privateKey(order), placedAt: order.placedAt };
      const message = verdict === "wrong" ? "That code is wrong." : "Please ask for a new code.";
      throw fieldRefusal(`code-${verdict}`, "code", message);
    },
  );
};
