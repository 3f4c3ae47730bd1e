import { NEWSLETTER_CHOICES, newsletterTokenSchema } from "poshak/shared/contracts/newsletter";
import * as z from "zod/mini";
import type { ApiApp, Subject } from "../kernel/context";
import { answerNewsletter } from "./answer-newsletter";
import { inboxRoutes } from "./inbox-routes";
import { oneClickRoutes } from "./one-click-routes";
import { subscriberRoutes } from "./subscriber-routes";

export const inboxSubject: Subject = (app, context) => {
  app.post(
    "/api/v1/newsletter/:choice",
    {
      schema: {
        summary: "Confirm or end a subscription",
        params: z.object({ choice: z.enum(NEWSLETTER_CHOICES) }),
        body: newsletterTokenSchema,
      },
    },
    async ({ params, body }, reply) => {
      await answerNewsletter(context, params.choice, body.token);
      return reply.code(204).send();
    },
  );

  app.register(async (scope: ApiApp) => oneClickRoutes(scope, context));
  inboxRoutes(app, context);
  subscriberRoutes(app, context);
};
