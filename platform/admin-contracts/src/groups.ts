import * as z from "zod/mini";
import { PRODUCT_LIMITS } from "./product-draft";
import { productRowSchema, rowIdSchema } from "./products";
import { sizeChartSchema } from "./size-chart";

const MAX_SLUG_LENGTH = 130;
const MAX_SECTION_PRODUCTS = 5_000;

const text = z.string().check(z.trim(), z.maxLength(PRODUCT_LIMITS.groupName));
const name = text.check(z.minLength(1));

export const menuInputSchema = z.object({
  name: name.check(z.toUpperCase()),
  nameBn: z.optional(text),
  /** Tidied into a slug. Without one, a new menu takes its name's and any other keeps its own. */
  slug: z.optional(z.string().check(z.trim(), z.maxLength(MAX_SLUG_LENGTH))),
  comingSoon: z.boolean(),
});
export type MenuInput = z.infer<typeof menuInputSchema>;

export const categoryInputSchema = z.object({ menuId: rowIdSchema, name, nameBn: text });
export type CategoryInput = z.infer<typeof categoryInputSchema>;

export const sectionInputSchema = z.object({ name, nameBn: text });
export type SectionInput = z.infer<typeof sectionInputSchema>;

/** Rows in the order that shoppers should see them. */
export const orderingSchema = z.object({
  ids: z.array(rowIdSchema).check(z.maxLength(MAX_SECTION_PRODUCTS)),
});

export const createdSchema = z.object({ id: z.int() });

const named = { id: z.int(), name: z.string(), nameBn: z.nullable(z.string()) };

const categorySchema = z.object({
  ...named,
  /** As many as its list shows, which leaves out the archived ones. */
  productCount: z.int(),
  archivedCount: z.int(),
  sizeChart: z.nullish(sizeChartSchema),
});
export type AdminCategory = z.infer<typeof categorySchema>;

export const adminMenusSchema = z.array(
  z.object({
    id: z.int(),
    name: z.string(),
    comingSoon: z.boolean(),
    // An older API gives none of these five.
    nameBn: z.nullish(z.string()),
    slug: z.optional(z.string()),
    path: z.optional(z.string()),
    /** The part that has put a route over its slug. */
    coveredBy: z.nullish(z.string()),
    /** Whether shoppers are shown a link to it. */
    linked: z.optional(z.boolean()),
    categories: z.array(categorySchema),
  }),
);
export type AdminMenu = z.infer<typeof adminMenusSchema>[number];

export const adminSectionsSchema = z.array(z.object(named));
export type AdminSection = z.infer<typeof adminSectionsSchema>[number];

export const sectionProductsSchema = z.array(productRowSchema);
