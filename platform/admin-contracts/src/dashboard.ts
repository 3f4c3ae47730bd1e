import { money } from "poshak/internal/contracts/wire-money";
import * as z from "zod/mini";

export const LOW_STOCK = 3;
export const MAX_DASHBOARD_DAYS = 366;

/** `GET /api/v1/admin/dashboard` */
export const dashboardSchema = z.object({
  /** One entry for each day in Dhaka, ending today. */
  sales: z.array(z.object({ day: z.string(), orders: z.number(), amount: money })),
  waiting: z.object({
    toConfirm: z.number(),
    toShip: z.number(),
    onTheWay: z.number(),
    onHold: z.number(),
    toRefund: z.number(),
    /** Send Money payments, with an order or without. */
    toCheck: z.number(),
  }),
  cashToCollect: z.object({ notShipped: money, onTheWay: money, delivered: money }),
  lowStock: z.object({
    total: z.number(),
    sizes: z.array(
      z.object({
        sizeId: z.number(),
        productId: z.number(),
        name: z.string(),
        colour: z.string(),
        size: z.string(),
        stock: z.number(),
      }),
    ),
  }),
});
export type Dashboard = z.infer<typeof dashboardSchema>;
