import { dashboardSchema, MAX_DASHBOARD_DAYS } from "poshak/shared/contracts/dashboard";
import * as z from "zod/mini";
import type { Subject } from "../core/context";
import { countQueues } from "../orders/back-office/read-orders";
import { cashToCollect, lowStock, salesByDay } from "./figures";

const days = z.pipe(z.coerce.number(), z.int().check(z.minimum(1), z.maximum(MAX_DASHBOARD_DAYS)));

export const dashboardSubject: Subject = (app, { db, now }) => {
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
      const counts = await countQueues(db, {});
      return {
        sales: await salesByDay(db, now(), query.days),
        waiting: {
          toConfirm: counts.Pending,
          toShip: counts.Processing,
          onTheWay: counts.Shipped,
          onHold: counts["On hold"],
          toRefund: counts["Refund due"],
        },
        cashToCollect: await cashToCollect(db),
        lowStock: await lowStock(db),
      };
    },
  );
};
