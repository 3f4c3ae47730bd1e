import {
  SMS_CHOICES,
  SMS_LOG,
  SMS_STATUS,
  SMS_TEST,
  smsChoicesSchema,
  smsQuerySchema,
  smsRowSchema,
  smsRowsSchema,
  smsStatusSchema,
  smsTestSchema,
} from "@poshak/admin-contracts/sms";
import type { Subject } from "../../kernel/context";
import { addErrandJob } from "../../outbox/errands/run-errands";
import { GATEWAYS, gatewayInUse } from "./gateways";
import { listSms } from "./read-log";
import { smsErrand } from "./send-sms";
import { sendTest } from "./send-test";
import { smsWarning } from "./sms-warning";
import { readSmsState, saveSmsState } from "./state";

export const smsSubject: Subject = (app, context) => {
  const { db } = context;
  addErrandJob(context, smsErrand(context));

  app.get(
    SMS_LOG,
    {
      schema: {
        summary: "The SMS that the shop has written, the newest first",
        querystring: smsQuerySchema,
        response: { 200: smsRowsSchema },
      },
    },
    ({ query }) => listSms(context, query),
  );

  app.get(
    SMS_STATUS,
    { schema: { summary: "Whether SMS is getting out", response: { 200: smsStatusSchema } } },
    async () => ({
      gateway: gatewayInUse(context.settings)?.name ?? null,
      gateways: GATEWAYS.map(({ name, needs }) => ({ name, settings: needs })),
      warning: await smsWarning(context),
      origin: context.publicUrl(),
    }),
  );

  app.post(
    SMS_TEST,
    {
      config: { ownerOnly: true },
      schema: { summary: "Send a test SMS", body: smsTestSchema, response: { 200: smsRowSchema } },
    },
    (request) => sendTest(context, request),
  );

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
