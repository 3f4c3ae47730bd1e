import {
  CLAIMS,
  claimFilterSchema,
  claimQueueSchema,
  decisionSchema,
  SEND_MONEY_SETTINGS,
  sendMoneySettingsSchema,
} from "@poshak/admin-contracts/send-money";
import type { ApiApp, ApiContext } from "../../kernel/context";
import { idParams } from "../../kernel/id-params";
import { notFound } from "../../kernel/refusal";
import { actingAs } from "../../orders/acting-as";
import { listCities } from "../../places/cities";
import { decideClaim } from "./decide-claim";
import { readClaims } from "./read-claims";
import { NOT_SET_UP, readSettings, saveSettings } from "./settings";

export function sendMoneyStaffRoutes(app: ApiApp, context: ApiContext): void {
  const { db } = context;
  const response = { 200: sendMoneySettingsSchema };

  app.get(
    SEND_MONEY_SETTINGS,
    { schema: { summary: "The shop's wallet numbers, and its rule on advances", response } },
    async () => (await readSettings(db)) ?? NOT_SET_UP,
  );

  app.put(
    SEND_MONEY_SETTINGS,
    {
      config: { ownerOnly: true },
      schema: { summary: "Set up Send Money", body: sendMoneySettingsSchema, response },
    },
    async ({ body }) => {
      const known = (await listCities(db)).map(({ id }) => id);
      if (body.cityIds.some((id) => !known.includes(id))) throw notFound("A district");
      await saveSettings(db, body);
      return body;
    },
  );

  app.get(
    CLAIMS,
    {
      schema: {
        summary: "The payments that shoppers say they have sent",
        querystring: claimFilterSchema,
        response: { 200: claimQueueSchema },
      },
    },
    ({ query }) => readClaims(db, query),
  );

  app.post(
    `${CLAIMS}/:id/decision`,
    {
      schema: {
        summary: "Confirm or reject a payment, or note that it was sent back",
        params: idParams,
        body: decisionSchema,
      },
    },
    async (request, reply) => {
      await decideClaim(db, request.params.id, request, actingAs(context, request.staff.email));
      return reply.code(204).send();
    },
  );
}
