import { pageQuerySchema } from "@poshak/admin-contracts/products";
import {
  COMING_BACK,
  comingBackCountSchema,
  comingBackSchema,
  orderNewsSchema,
} from "@poshak/admin-contracts/tracking";
import type { Subject } from "../../kernel/context";
import { idParams } from "../../kernel/id-params";
import { actingAs } from "../../orders/acting-as";
import { dismissCount } from "./dismiss-count";
import { countComingBack, readComingBack } from "./read-coming-back";
import { readOrderNews } from "./read-order-news";

/** Goods are counted by the order's own `return` change. */
export const comingBackRoutes: Subject = (app, context) => {
  const { db } = context;
  app.get(
    COMING_BACK,
    {
      schema: {
        summary: "A page of the parcels whose goods wait to be counted",
        querystring: pageQuerySchema,
        response: { 200: comingBackSchema },
      },
    },
    ({ query }) => readComingBack(db, query.page),
  );

  app.get(
    `${COMING_BACK}/count`,
    {
      schema: {
        summary: "How many parcels wait to be counted",
        response: { 200: comingBackCountSchema },
      },
    },
    () => countComingBack(db),
  );

  app.post(
    `${COMING_BACK}/:id/dismiss`,
    { schema: { summary: "Say that nothing of a delivered parcel comes back", params: idParams } },
    async ({ params, staff }, reply) => {
      await dismissCount(db, params.id, actingAs(context, staff.email));
      return reply.code(204).send();
    },
  );

  app.get(
    "/api/v1/admin/orders/:id/news",
    {
      schema: {
        summary: "What couriers have said of an order's parcels",
        params: idParams,
        response: { 200: orderNewsSchema },
      },
    },
    ({ params }) => readOrderNews(db, params.id),
  );
};
