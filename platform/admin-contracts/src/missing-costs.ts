import * as z from "zod/mini";
import { costSchema } from "./product-draft";
import { PRODUCTS_PER_PAGE, productRowSchema, rowIdSchema } from "./products";

export const MISSING_COSTS = "/api/v1/admin/missing-costs";
export const EARLIER_SALES = `${MISSING_COSTS}/earlier-sales`;

export const missingCostsSchema = z.object({
  /** Products with a size that has no cost and is on offer or has been sold, best sellers first. */
  items: z.array(
    z.extend(productRowSchema, {
      /** Whether some of its sizes do have one. */
      isPartly: z.boolean(),
      piecesSold: z.int(),
    }),
  ),
  total: z.int(),
  /** Pieces that were sold with no cost, of sizes that have one now. */
  piecesToFill: z.int(),
});
export type MissingCosts = z.infer<typeof missingCostsSchema>;

export const newCostsSchema = z.object({
  costs: z
    .array(z.object({ productId: rowIdSchema, cost: costSchema }))
    .check(z.minLength(1), z.maxLength(PRODUCTS_PER_PAGE)),
});
export type NewCosts = z.infer<typeof newCostsSchema>;
