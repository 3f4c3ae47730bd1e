import {
  burstQuerySchema,
  burstReportSchema,
  burstSchema,
  ORDER_BURST,
  PAUSED_NETWORKS,
  stopBurstSchema,
} from "@poshak/admin-contracts/order-bursts";
import type { Subject } from "../../kernel/context";
import { Refusal } from "../../kernel/refusal";
import { showsUntrustedProxy } from "../../kernel/untrusted-proxy";
import { actingAs } from "../../orders/acting-as";
import { readBurst } from "./read-burst";
import { stopBurst } from "./stop-burst";

const NETWORKS_UNKNOWN =
  "Until TRUST_PROXY is set on the server, all shoppers seem to be on one network, and blocking it would stop every order. Cancel these orders without blocking their networks.";

export const burstRoutes: Subject = (app, context) => {
  app.get(
    ORDER_BURST,
    {
      schema: {
        summary: "The website's recent orders, with the phones and networks that sent the most",
        querystring: burstQuerySchema,
        response: { 200: burstSchema },
      },
    },
    ({ query }) => readBurst(context, query),
  );

  app.post(
    `${ORDER_BURST}/stop`,
    {
      schema: {
        summary: "Cancel prank orders without mail, and block their phones",
        body: stopBurstSchema,
        response: { 200: burstReportSchema },
      },
    },
    (request) => {
      if (request.body.pauseNetworks && showsUntrustedProxy(request)) {
        throw new Refusal("networks-unknown", NETWORKS_UNKNOWN);
      }
      return stopBurst(context.db, request, actingAs(context, request.staff.email));
    },
  );

  app.delete(
    PAUSED_NETWORKS,
    { schema: { summary: "Take orders from every network again" } },
    async (_request, reply) => {
      await context.db.deleteFrom("pausedNetworks").execute();
      return reply.code(204).send();
    },
  );
};
