import { inTaka } from "poshak/internal/contracts/in-taka";
import { mapDetails } from "poshak/internal/contracts/product-details";
import * as z from "zod/mini";
import { measurementSchema, PRODUCT_LIMITS, productDraftSchema } from "./product-draft";
import { sizeChartSchema } from "./size-chart";

export const PRODUCTS_PER_PAGE = 30;
export const MOVEMENTS_PER_PAGE = 30;

export const rowIdSchema = z.int32().check(z.positive());
const queryNumber = z.pipe(z.coerce.number(), rowIdSchema);

export const pageQuerySchema = z.object({ page: z._default(queryNumber, 1) });

export const productStatusSchema = z.enum(["active", "draft", "archived"]);
export type ProductStatus = z.infer<typeof productStatusSchema>;

export const productQuerySchema = z.extend(pageQuerySchema, {
  /** Words of a name or SKU. */
  q: z.optional(z.string().check(z.maxLength(100))),
  /** Without one, everything that is not archived. */
  status: z.optional(productStatusSchema),
  category: z.optional(queryNumber),
  /** Products with a size that has run out. */
  stock: z.optional(z.literal("out")),
});
export type ProductQuery = z.infer<typeof productQuerySchema>;

/** Prices are taka, before any sale. */
export const productRowSchema = z.object({
  id: z.int(),
  sku: z.string(),
  name: z.string(),
  status: productStatusSchema,
  menu: z.string(),
  category: z.string(),
  picture: z.nullable(z.string()),
  lowestPrice: inTaka(),
  highestPrice: inTaka(),
  stock: z.int(),
  sizesSoldOut: z.int(),
  isDemo: z.boolean(),
});
export type ProductRow = z.infer<typeof productRowSchema>;

export const productRowsSchema = z.object({
  items: z.array(productRowSchema),
  total: z.int(),
  hasDemo: z.boolean(),
});
export type ProductRows = z.infer<typeof productRowsSchema>;

export const adminProductSchema = z.object({
  id: z.int(),
  revision: z.int(),
  sku: z.string(),
  name: z.string(),
  ...mapDetails(() => z.nullable(z.string())),
  description: z.string(),
  menu: z.string(),
  category: z.string(),
  status: productStatusSchema,
  isDemo: z.boolean(),
  measurements: z.array(measurementSchema),
  sizeChart: z.nullish(sizeChartSchema),
  sectionIds: z.array(z.int()),
  colours: z.array(
    z.object({
      id: z.int(),
      name: z.string(),
      pictures: z.array(z.string()),
      sizes: z.array(
        z.object({
          id: z.int(),
          name: z.string(),
          sku: z.nullable(z.string()),
          price: inTaka(),
          earlierPrice: z.nullable(inTaka()),
          /** Only for owners. Null is missing, and 0 is a real cost. */
          cost: z.nullish(inTaka()),
          stock: z.int(),
        }),
      ),
    }),
  ),
});
export type AdminProduct = z.infer<typeof adminProductSchema>;

export const newProductSchema = z.omit(productDraftSchema, { id: true });

export const addedProductSchema = z.extend(newProductSchema, {
  /** The product that this duplicates, whose costs go to the sizes that come without one. */
  copyOf: z.optional(rowIdSchema),
});

/** `stock` counts only for sizes that come without their id: the others change through stock movements. */
export const productChangeSchema = z.extend(newProductSchema, {
  /** The revision that was edited. With it, saving over somebody else's change is refused. */
  revision: z.optional(z.int()),
  /** The product as it was read. With it, somebody else's change is kept too, unless the two clash. */
  base: z.optional(newProductSchema),
});
export type ProductChange = z.infer<typeof productChangeSchema>;

export const statusChangeSchema = z.object({
  ids: z.array(rowIdSchema).check(z.minLength(1), z.maxLength(500)),
  status: productStatusSchema,
});

export const stockQuantitySchema = z
  .int()
  .check(z.gte(-PRODUCT_LIMITS.stock), z.lte(PRODUCT_LIMITS.stock));

/** Pieces to add, or when negative to take away. */
export const stockAdjustmentSchema = z.object({
  moves: z
    .array(z.object({ sizeId: rowIdSchema, quantity: stockQuantitySchema }))
    .check(z.minLength(1), z.maxLength(PRODUCT_LIMITS.sizesPerColour)),
});
export type StockAdjustment = z.infer<typeof stockAdjustmentSchema>;

const movementSchema = z.object({
  id: z.int(),
  colour: z.string(),
  size: z.string(),
  quantity: z.int(),
  reason: z.string(),
  orderId: z.nullable(z.int()),
  orderNumber: z.nullable(z.string()),
  actor: z.nullable(z.string()),
  at: z.number(),
});
export type Movement = z.infer<typeof movementSchema>;

export const movementsSchema = z.object({ items: z.array(movementSchema), total: z.int() });
export type Movements = z.infer<typeof movementsSchema>;
