import { SMS_CHOICES, smsChoicesSchema } from "@poshak/admin-contracts/sms";
import type { Subject } from "../../kernel/context";
import { addErrandJob } from "../../outbox/errands/run-errands";
import { smsErrand } from "./send-sms";
import { readSmsState, saveSmsState } from "./state";

export const smsSubject: Subject = (app, context) => {
  const { db } = context;
  addErrandJob(context, smsErrand(context));

  const response = { 200: smsChoicesSchema };
  app.get(SMS_CHOICES, { schema: { summary: "What the shop sends by SMS", response } }, () =>
    readSmsState(db, "choices"),
  );

  app.put(
    SMS_CHOICES,
    {
      config: { ownerOnly: true },
      schema: { summary: "Choose what the shop sends by SMS", body: smsChoicesSchema, response },
    },
    async ({ body }) => {
      await saveSmsState(db, "choices", body);
      return body;
    },
  );
};
