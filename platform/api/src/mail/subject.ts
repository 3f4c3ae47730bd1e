import {
  mailQuerySchema,
  mailRowsSchema,
  mailSchema,
  mailStatusSchema,
} from "poshak/shared/contracts/mail";
import type { Subject } from "../core/context";
import { idParams } from "../core/id-params";
import { deleteOldMail } from "./delete-old-mail";
import { queueAgain } from "./queue-mail";
import { listMail, readMail, readMailStatus } from "./read-mail";
import { sendDueMail } from "./send-due-mail";

export const mailSubject: Subject = (app, context) => {
  if (context.settings.SMTP_URL) {
    context.jobs.add({ name: "send-mail", everyMs: 1000, work: () => sendDueMail(context) });
  }
  context.jobs.add({
    name: "delete-old-mail",
    everyMs: 600_000,
    work: () => deleteOldMail(context),
  });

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
    async ({ params }, reply) => {
      await queueAgain(context.db, params.id, context.now());
      return reply.code(204).send();
    },
  );
};
