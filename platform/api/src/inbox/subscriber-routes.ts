import { Readable } from "node:stream";
import {
  subscriberFilterSchema,
  subscriberQuerySchema,
  subscribersSchema,
} from "@poshak/admin-contracts/inbox";
import type { Subject } from "../kernel/context";
import { idParams } from "../kernel/id-params";
import { removeSubscriber } from "./import-subscribers";
import { exportSubscribers, listSubscribers } from "./read-subscribers";

export const subscriberRoutes: Subject = (app, context) => {
  app.get(
    "/api/v1/admin/subscribers",
    {
      schema: {
        summary: "Newsletter subscribers, the newest first",
        querystring: subscriberQuerySchema,
        response: { 200: subscribersSchema },
      },
    },
    ({ query }) => listSubscribers(context.db, query),
  );

  app.get(
    "/api/v1/admin/subscribers.csv",
    { schema: { summary: "Export subscribers", querystring: subscriberFilterSchema } },
    ({ query }, reply) =>
      reply
        .type("text/csv; charset=utf-8")
        .header("content-disposition", 'attachment; filename="subscribers.csv"')
        .send(Readable.from(exportSubscribers(context, query))),
  );

  app.delete(
    "/api/v1/admin/subscribers/:id",
    { schema: { summary: "Remove a subscriber from the list", params: idParams } },
    async ({ params }, reply) => {
      await removeSubscriber(context.db, params.id);
      return reply.code(204).send();
    },
  );
};
