import { inboxQuerySchema, inboxSchema, messageChangeSchema } from "@poshak/admin-contracts/inbox";
import type { Subject } from "../kernel/context";
import { idParams } from "../kernel/id-params";
import { notFound } from "../kernel/refusal";
import { readInbox } from "./read-inbox";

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
