import {
  demandQuerySchema,
  demandSchema,
  STOCK_ALERTS,
} from "@poshak/admin-contracts/stock-alerts";
import type { Subject } from "../../kernel/context";
import { idempotencyHeader } from "../../kernel/idempotency-header";
import { networkOf } from "../../kernel/network";
import { addAlert, checkAlert } from "./add-alert";
import { alertFormSchema } from "./alert-form";
import { readDemand } from "./read-demand";
import { tellWaiting } from "./tell-waiting";

export const stockAlertsSubject: Subject = (app, context) => {
  context.jobs.add({ name: "tell-waiting", everyMs: 10_000, work: () => tellWaiting(context) });

  app.post(
    "/api/v1/stock-alerts",
    {
      config: { rateLimit: { max: 60, timeWindow: "10 minutes", allowList: context.isPreview } },
      schema: {
        summary: "Ask to be told when a sold-out size is back",
        headers: idempotencyHeader,
        body: alertFormSchema,
      },
    },
    async (request, reply) => {
      const sender = { key: request.headers["idempotency-key"], network: networkOf(request.ip) };
      if (context.isPreview(request)) await checkAlert(context, request.body);
      else await addAlert(context, request.body, sender);
      return reply.code(204).send();
    },
  );

  app.get(
    STOCK_ALERTS,
    {
      schema: {
        summary: "The sizes that shoppers wait for, the most wanted first",
        querystring: demandQuerySchema,
        response: { 200: demandSchema },
      },
    },
    ({ query }) => readDemand(context, query),
  );
};
