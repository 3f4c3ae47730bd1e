import {
  type ContactRequest,
  contactSchema,
  receiptSchema,
  subscriptionSchema,
} from "poshak/internal/core-calls/messages";
import { addMessage, type NewMessage } from "../inbox/add-message";
import { addSubscriber } from "../inbox/add-subscriber";
import type { Subject } from "../kernel/context";
import { idempotencyHeader as headers } from "../kernel/idempotency-header";

const response = { 200: receiptSchema };

/** What is sent from a preview is a test: it is checked and answered, and reaches nobody. */
export const messageCalls: Subject = (app, context) => {
  const config = { rateLimit: { max: 30, timeWindow: "10 minutes", allowList: context.isPreview } };
  app.post(
    "/api/Subscription/AddSubscription",
    {
      config,
      schema: { summary: "Join the newsletter", headers, body: subscriptionSchema, response },
    },
    async (request) => {
      const { stremail: email, locale = "en" } = request.body;
      const key = request.headers["idempotency-key"];
      if (!context.isPreview(request)) await addSubscriber(context, { email, locale }, key);
      return { Issuccess: true, Message: "Thank you for subscribing." };
    },
  );

  app.post(
    "/api/Master/AddContact",
    { config, schema: { summary: "Write to the shop", headers, body: contactSchema, response } },
    async (request) => {
      const key = request.headers["idempotency-key"];
      if (!context.isPreview(request)) await addMessage(context, toMessage(request.body), key);
      return { Issuccess: true, Message: "Your message has been sent!" };
    },
  );
};

function toMessage(sent: ContactRequest): NewMessage {
  const locale = sent.locale ?? "en";
  return sent.TYPE === "C"
    ? { kind: "contact", name: sent.name, email: sent.email, text: sent.message, locale }
    : { kind: "help", name: sent.Name, email: sent.Email, text: sent.Message, locale };
}
