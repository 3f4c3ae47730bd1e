import * as z from "zod/mini";
import { productRowSchema, rowIdSchema } from "./admin-products";
import { PRODUCT_LIMITS } from "./product-draft";

/** `/men` and `/women` list these menus, so they can be neither renamed nor deleted. */
export const FIXED_MENUS = ["MEN", "WOMEN"];
const MAX_SECTION_PRODUCTS = 5_000;

const text = z.string().check(z.trim(), z.maxLength(PRODUCT_LIMITS.groupName));
const name = text.check(z.minLength(1));

export const menuInputSchema = z.object({
  name: name.check(z.toUpperCase()),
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

const categorySchema = z.object({ ...named, productCount: z.int() });
export type AdminCategory = z.infer<typeof categorySchema>;

export const adminMenusSchema = z.array(
  z.object({
    id: z.int(),
    name: z.string(),
    comingSoon: z.boolean(),
    categories: z.array(categorySchema),
  }),
);
export type AdminMenu = z.infer<typeof adminMenusSchema>[number];

export const adminSectionsSchema = z.array(z.object(named));
export type AdminSection = z.infer<typeof adminSectionsSchema>[number];

export const sectionProductsSchema = z.array(productRowSchema);
