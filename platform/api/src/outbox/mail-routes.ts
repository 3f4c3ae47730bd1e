import {
  mailQuerySchema,
  mailRowsSchema,
  mailSchema,
  mailStatusSchema,
} from "@poshak/admin-contracts/mail";
import { changeOnce } from "../kernel/change-once";
import type { ApiApp } from "../kernel/context";
import { idParams } from "../kernel/id-params";
import type { OutboxContext } from "./context";
import { queueAgain } from "./queue-mail";
import { listMail, readMail, readMailStatus } from "./read-mail";

export function mailRoutes(app: ApiApp, context: OutboxContext): void {
  app.get(
    "/api/v1/admin/mail",
    {
      schema: {
        summary: "Mail that the shop has written, the newest first",
        querystring: mailQuerySchema,
        response: { 200: mailRowsSchema },
      },
    },
    ({ query }) => listMail(context, query),
  );

  app.get(
    "/api/v1/admin/mail/status",
    { schema: { summary: "Whether mail is getting out", response: { 200: mailStatusSchema } } },
    () => readMailStatus(context),
  );

  app.get(
    "/api/v1/admin/mail/:id",
    {
      schema: {
        summary: "A mail as its reader sees it",
        params: idParams,
        response: { 200: mailSchema },
      },
    },
    ({ params }) => readMail(context, params.id),
  );

  app.post(
    "/api/v1/admin/mail/:id/send",
    { schema: { summary: "Send a mail again", params: idParams } },
    async (request, reply) => {
      const { id } = request.params;
      await changeOnce(context.db, request, async (trx) => {
        await queueAgain(trx, id, context.now());
        return id;
      });
      return reply.code(204).send();
    },
  );
}
