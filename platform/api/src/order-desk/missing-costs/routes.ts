import {
  EARLIER_SALES,
  MISSING_COSTS,
  missingCostsSchema,
  newCostsSchema,
} from "@poshak/admin-contracts/missing-costs";
import { pageQuerySchema } from "@poshak/admin-contracts/products";
import type { Subject } from "../../kernel/context";
import { fillEarlierSales, fillSizes } from "./fill-missing";
import { readMissingCosts } from "./read-missing";

const config = { ownerOnly: true };

export const missingCostRoutes: Subject = (app, { db }) => {
  app.get(
    MISSING_COSTS,
    {
      config,
      schema: {
        summary: "A page of the products that lack a cost price",
        querystring: pageQuerySchema,
        response: { 200: missingCostsSchema },
      },
    },
    ({ query }) => readMissingCosts(db, query.page),
  );

  app.post(
    MISSING_COSTS,
    {
      config,
      schema: { summary: "Give a cost to products' sizes that have none", body: newCostsSchema },
    },
    async ({ body }, reply) => reply.code(204).send(await fillSizes(db, body)),
  );

  app.post(
    EARLIER_SALES,
    { config, schema: { summary: "Use today's costs for earlier sales that have none" } },
    async (_request, reply) => reply.code(204).send(await fillEarlierSales(db)),
  );
};
