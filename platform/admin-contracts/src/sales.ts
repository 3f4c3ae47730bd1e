import * as z from "zod/mini";
import { productRowSchema, rowIdSchema } from "./products";

const MAX_SALE_TARGETS = 2_000;
export const SALES_PER_PAGE = 30;

const time = z.int().check(z.gte(Date.UTC(2000, 0)), z.lte(Date.UTC(2200, 0), "Check the year"));
const targets = z.array(rowIdSchema).check(z.maxLength(MAX_SALE_TARGETS));

/** Times are epoch milliseconds. A sale runs from `startsAt` until just before `endsAt`. */
export const saleInputSchema = z
  .object({
    name: z.string().check(z.trim(), z.minLength(1), z.maxLength(100)),
    percent: z.int().check(z.gte(1), z.lte(99)),
    startsAt: time,
    endsAt: time,
    categoryIds: targets,
    productIds: targets,
  })
  .check(
    z.refine((sale) => sale.endsAt > sale.startsAt, {
      path: ["endsAt"],
      message: "A sale must end after it starts",
    }),
    z.refine((sale) => sale.categoryIds.length + sale.productIds.length > 0, {
      path: ["productIds"],
      message: "Choose at least one category or product",
    }),
  );
export type SaleInput = z.infer<typeof saleInputSchema>;

const saleFields = {
  id: z.int(),
  name: z.string(),
  percent: z.int(),
  startsAt: z.number(),
  endsAt: z.number(),
  state: z.enum(["scheduled", "running", "ended"]),
};

const saleRowSchema = z.object({ ...saleFields, categoryCount: z.int(), productCount: z.int() });
export type SaleRow = z.infer<typeof saleRowSchema>;

export const saleRowsSchema = z.object({ items: z.array(saleRowSchema), total: z.int() });
export type SaleRows = z.infer<typeof saleRowsSchema>;

export const saleSchema = z.object({
  ...saleFields,
  categoryIds: z.array(z.int()),
  products: z.array(productRowSchema),
});
export type Sale = z.infer<typeof saleSchema>;
