import { Readable } from "node:stream";
import {
  inboxQuerySchema,
  inboxSchema,
  messageChangeSchema,
  subscriberFilterSchema,
  subscriberQuerySchema,
  subscribersSchema,
} from "poshak/shared/contracts/inbox";
import type { Subject } from "../core/context";
import { idParams } from "../core/id-params";
import { notFound } from "../core/refusal";
import { readInbox } from "./read-inbox";
import { exportSubscribers, listSubscribers } from "./read-subscribers";

export const inboxRoutes: Subject = (app, { db }) => {
  app.get(
    "/api/v1/admin/messages",
    {
      schema: {
        summary: "Contact and help messages, the newest first",
        querystring: inboxQuerySchema,
        response: { 200: inboxSchema },
      },
    },
    ({ query }) => readInbox(db, query),
  );

  app.patch(
    "/api/v1/admin/messages/:id",
    {
      schema: {
        summary: "Mark a message done, or open it again",
        params: idParams,
        body: messageChangeSchema,
      },
    },
    async ({ params, body, staff }, reply) => {
      await db
        .updateTable("messages")
        .set({ doneBy: body.done ? staff.email : null })
        .where("id", "=", params.id)
        .returning("id")
        .executeTakeFirstOrThrow(() => notFound("This message"));
      return reply.code(204).send();
    },
  );

  app.delete(
    "/api/v1/admin/messages/:id",
    { schema: { summary: "Delete a message", params: idParams } },
    async ({ params }, reply) => {
      await db.deleteFrom("messages").where("id", "=", params.id).execute();
      return reply.code(204).send();
    },
  );
};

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
      await context.db.deleteFrom("subscribers").where("id", "=", params.id).execute();
      return reply.code(204).send();
    },
  );
};
