import { correctionSchema, reportSchema } from "poshak/internal/contracts/send-money-calls";
import { sendMoneyOfferSchema } from "poshak/internal/contracts/send-money-offer";
import { normalisePhone } from "poshak/shared/contracts/phone";
import * as z from "zod/mini";
import type { ApiApp, ApiContext } from "../../kernel/context";
import { networkOf } from "../../kernel/network";
import { fieldRefusal, Refusal } from "../../kernel/refusal";
import { PHONE_RULE } from "../../orders/check-recipient";
import { assertNotPreviewing, proveOrder } from "../../orders/prove-order";
import { correctClaim } from "./correct-claim";
import { readOffer } from "./settings";
import { keepStray } from "./strays";
import { checkedId } from "./transaction-ids";

const config = { rateLimit: { max: 30, timeWindow: 60_000 } };
const REPORTED = "The customer says that they sent this, and placed no order with it.";

export function sendMoneyShopperRoutes(app: ApiApp, context: ApiContext): void {
  app.get(
    "/api/v1/send-money",
    {
      schema: {
        summary: "The shop's wallet numbers, and where delivery is paid in advance",
        response: { 200: z.nullable(sendMoneyOfferSchema) },
      },
    },
    async (request) => {
      const offer = await readOffer(context.db);
      return offer ? { ...offer, isTest: context.isPreview(request) } : null;
    },
  );

  app.post(
    "/api/v1/send-money/corrections",
    {
      config,
      schema: { summary: "Replace a transaction id that staff rejected", body: correctionSchema },
    },
    async (request, reply) => {
      const order = await proveOrder(context.db, request.body);
      assertNotPreviewing(order, context.isPreview(request));
      await correctClaim(context, order, request.body);
      return reply.code(204).send();
    },
  );

  app.post(
    "/api/v1/send-money/reports",
    { config, schema: { summary: "Report money that was sent with no order", body: reportSchema } },
    async (request, reply) => {
      const { body } = request;
      checkedId(body.transactionId);
      if (!normalisePhone(body.phone)) throw fieldRefusal("invalid-details", "phone", PHONE_RULE);
      const stray = { ...body, network: networkOf(request.ip), note: REPORTED };
      if (!context.isPreview(request) && !(await keepStray(context, stray))) {
        throw new Refusal("not-kept", "We could not note this payment. Please contact the shop.");
      }
      return reply.code(204).send();
    },
  );
}
