import { contactSchema, receiptSchema, subscriptionSchema } from "poshak/shared/contracts/messages";
import type { Subject } from "../core/context";
import { addMessage } from "./add-message";
import { addSubscriber } from "./add-subscriber";

const config = { rateLimit: { max: 30, timeWindow: "10 minutes" } };
const response = { 200: receiptSchema };

export const messagesSubject: Subject = (app, context) => {
  app.post(
    "/api/Subscription/AddSubscription",
    { config, schema: { summary: "Join the newsletter", body: subscriptionSchema, response } },
    async ({ body }) => {
      await addSubscriber(context, body);
      return { Issuccess: true, Message: "Thank you for subscribing." };
    },
  );

  app.post(
    "/api/Master/AddContact",
    { config, schema: { summary: "Write to the shop", body: contactSchema, response } },
    async ({ body }) => {
      await addMessage(context, body);
      return { Issuccess: true, Message: "Your message has been sent!" };
    },
  );
};
