import * as z from "zod/mini";
import { pageQuerySchema, rowIdSchema } from "./products";

export const STOCK_ALERTS = "/api/v1/admin/stock-alerts";
export const WANTED_PER_PAGE = 50;

export const demandQuerySchema = z.extend(pageQuerySchema, {
  productId: z.optional(z.pipe(z.coerce.number(), rowIdSchema)),
});

const wantedSizeSchema = z.object({
  sizeId: z.number(),
  productId: z.number(),
  name: z.string(),
  colour: z.string(),
  size: z.string(),
  stock: z.number(),
  /** False once it, its colour or its product is out of the shop, whatever the stock. */
  isOffered: z.boolean(),
  waiting: z.number(),
  bySms: z.number(),
  /** When the first of them asked. */
  since: z.number(),
});
export type WantedSize = z.infer<typeof wantedSizeSchema>;

/** The sizes that shoppers wait for, the most wanted first. */
export const demandSchema = z.object({
  items: z.array(wantedSizeSchema),
  total: z.number(),
  /** For all the sizes together. */
  waiting: z.number(),
});
export type Demand = z.infer<typeof demandSchema>;
