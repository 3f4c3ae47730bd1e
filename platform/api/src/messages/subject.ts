import { contactSchema, receiptSchema, subscriptionSchema } from "poshak/shared/contracts/messages";
import { NEWSLETTER_CHOICES, newsletterTokenSchema } from "poshak/shared/contracts/newsletter";
import * as z from "zod/mini";
import type { Subject } from "../core/context";
import { addMessage } from "./add-message";
import { addSubscriber } from "./add-subscriber";
import { answerNewsletter } from "./answer-newsletter";
import { inboxRoutes } from "./inbox-routes";
import { subscriberRoutes } from "./subscriber-routes";

const config = { rateLimit: { max: 30, timeWindow: "10 minutes" } };
const response = { 200: receiptSchema };

/** What is sent from a preview is a test: it is checked and answered, and reaches nobody. */
export const messagesSubject: Subject = (app, context) => {
  app.post(
    "/api/Subscription/AddSubscription",
    { config, schema: { summary: "Join the newsletter", body: subscriptionSchema, response } },
    async (request) => {
      if (!context.isPreview(request)) await addSubscriber(context, request.body);
      return { Issuccess: true, Message: "Thank you for subscribing." };
    },
  );

  app.post(
    "/api/Master/AddContact",
    { config, schema: { summary: "Write to the shop", body: contactSchema, response } },
    async (request) => {
      if (!context.isPreview(request)) await addMessage(context, request.body);
      return { Issuccess: true, Message: "Your message has been sent!" };
    },
  );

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

  inboxRoutes(app, context);
  subscriberRoutes(app, context);
};
