import { setImmediate as nextTurn } from "node:timers/promises";
import { dashboardSchema, MAX_DASHBOARD_DAYS } from "@poshak/admin-contracts/dashboard";
import { movementsSchema, pageQuerySchema } from "@poshak/admin-contracts/products";
import * as z from "zod/mini";
import type { Subject } from "../kernel/context";
import { idParams } from "../kernel/id-params";
import { countQueues } from "../orders/count-queues";
import { countOpenClaims } from "../payments/send-money/read-claims";
import { cashToCollect, lowStock, salesByDay } from "./figures";
import { listMovements } from "./list-movements";
import { reportRoutes } from "./report-routes";

const days = z.pipe(z.coerce.number(), z.int().check(z.minimum(1), z.maximum(MAX_DASHBOARD_DAYS)));

/** SQLite answers without waiting, so one figure after another would leave orders no turn. */
function inItsTurn<Figure>(read: () => Promise<Figure>): Promise<Figure> {
  return nextTurn().then(read);
}

export const reportsSubject: Subject = (app, context) => {
  const { db, now } = context;
  reportRoutes(app, context);

  app.get(
    "/api/v1/admin/dashboard",
    {
      schema: {
        summary: "Sales by day, orders waiting, cash to collect and low stock",
        querystring: z.object({ days: z._default(days, 30) }),
        response: { 200: dashboardSchema },
      },
    },
    async ({ query }) => {
      const counts = await inItsTurn(() => countQueues(db, {}));
      return {
        sales: await inItsTurn(() => salesByDay(db, now(), query.days)),
        waiting: {
          toConfirm: counts.Pending,
          toShip: counts.Processing,
          onTheWay: counts.Shipped,
          onHold: counts["On hold"],
          toRefund: counts["Refund due"],
          toCheck: await inItsTurn(() => countOpenClaims(db)),
        },
        cashToCollect: await inItsTurn(() => cashToCollect(db)),
        lowStock: await inItsTurn(() => lowStock(db)),
      };
    },
  );

  app.get(
    "/api/v1/admin/products/:id/stock-movements",
    {
      schema: {
        summary: "A product's stock history",
        params: idParams,
        querystring: pageQuerySchema,
        response: { 200: movementsSchema },
      },
    },
    ({ params, query }) => listMovements(db, params.id, query.page),
  );
};
