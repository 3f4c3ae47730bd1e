import {
  CAMPAIGN_COSTS,
  campaignCostInputSchema,
  campaignCostsSchema,
} from "@poshak/admin-contracts/campaign-costs";
import { createdSchema } from "@poshak/admin-contracts/groups";
import { pageQuerySchema } from "@poshak/admin-contracts/products";
import { changeOnce } from "../../kernel/change-once";
import type { Subject } from "../../kernel/context";
import { idParams } from "../../kernel/id-params";
import { addCost, correctCost, deleteCost, listCosts } from "./stored-costs";

const config = { ownerOnly: true };
const body = campaignCostInputSchema;

export const campaignCostRoutes: Subject = (app, { db }) => {
  app.get(
    CAMPAIGN_COSTS,
    {
      config,
      schema: {
        summary: "A page of what was spent on adverts",
        querystring: pageQuerySchema,
        response: { 200: campaignCostsSchema },
      },
    },
    ({ query }) => listCosts(db, query.page),
  );

  app.post(
    CAMPAIGN_COSTS,
    {
      config,
      schema: { summary: "Enter what a campaign cost", body, response: { 201: createdSchema } },
    },
    async (request, reply) => {
      const id = await changeOnce(db, request, (trx) => addCost(trx, request.body));
      return reply.code(201).send({ id });
    },
  );

  app.put(
    `${CAMPAIGN_COSTS}/:id`,
    { config, schema: { summary: "Correct a campaign's cost", params: idParams, body } },
    async (request, reply) =>
      reply.code(204).send(await correctCost(db, request.params.id, request.body)),
  );

  app.delete(
    `${CAMPAIGN_COSTS}/:id`,
    { config, schema: { summary: "Delete a campaign's cost", params: idParams } },
    async ({ params }, reply) => reply.code(204).send(await deleteCost(db, params.id)),
  );
};
