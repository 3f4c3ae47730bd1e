import type { FastifyRequest } from "fastify";
import type { Subject } from "../../kernel/context";
import { Refusal } from "../../kernel/refusal";
import { COURIERS, webhookPath } from "../couriers";
import { hearNews } from "./hear-news";

const bodyLimit = 32 * 1024;
const WRONG_SECRETS_PER_MINUTE = 60;

/** The answer follows the commit, so a courier is never told that news arrived unless it is kept. */
export const webhookRoutes: Subject = (app, context) => {
  for (const courier of COURIERS) {
    // A payout brings a call for each of its parcels at once, so only strangers are limited.
    const allowList = ({ headers }: FastifyRequest): boolean =>
      courier.readWebhook(context.settings, { headers, body: {} }).status !== 401;
    const rateLimit = { max: WRONG_SECRETS_PER_MINUTE, timeWindow: 60_000, allowList };
    const schema = { summary: `${courier.name}'s news of a parcel` };

    app.post(
      webhookPath(courier.id),
      { bodyLimit, config: { rateLimit }, schema },
      async ({ headers, body }, reply) => {
        const reading = courier.readWebhook(context.settings, { headers, body });
        if (reading.status === 401) {
          context.log.warn({ courier: courier.id }, "Ignored a webhook without the shop's secret");
          throw new Refusal("bad-secret", "The webhook's secret is not valid.", { status: 401 });
        }
        if (reading.news) await hearNews(context, courier.id, reading.news);
        return reply.code(reading.status).headers(reading.headers).send({ received: true });
      },
    );
  }
};
