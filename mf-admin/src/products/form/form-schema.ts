import {
  colourDraftSchema,
  nameKey,
  productDraftSchema,
  sizeDraftSchema,
} from "@poshak/admin-contracts/product-draft";
import { productStatusSchema } from "@poshak/admin-contracts/products";
import * as z from "zod/mini";
import type { AdminForm } from "../../kit/use-admin-form";
import { chartValuesSchema } from "../../size-charts/chart-values";

const price = z.nullable(sizeDraftSchema.shape.price);
const prices = { price, earlierPrice: price };

const sizeSchema = z.extend(sizeDraftSchema, {
  ...prices,
  /** The opening stock of a new size. */
  stock: z.nullable(sizeDraftSchema.shape.stock),
});

const colourSchema = z.extend(colourDraftSchema, {
  pictures: z.nonoptional(colourDraftSchema.shape.pictures),
  sizes: z.array(sizeSchema),
});

/** A product's draft, except that one price, and one cost, may stand for every size. */
const fieldsSchema = z.extend(z.omit(productDraftSchema, { measurements: true }), {
  ...prices,
  pricePerSize: z.boolean(),
  cost: sizeDraftSchema.shape.cost,
  /** Undefined in the form of someone who may not see costs. */
  costPerSize: z.optional(z.boolean()),
  /** The product that a new one duplicates. */
  copyOf: z.optional(z.int()),
  revision: z.optional(z.int()),
  status: productStatusSchema,
  sizeChart: chartValuesSchema,
  colours: z.array(colourSchema),
});

export type ProductValues = z.input<typeof fieldsSchema>;
export type SizeValues = z.input<typeof sizeSchema>;
export type CheckedValues = z.output<typeof fieldsSchema>;
export type ProductFormApi = AdminForm<ProductValues, CheckedValues>;

interface Fault {
  path: (string | number)[];
  message: string;
}

export const productFormSchema = fieldsSchema.check((context) => {
  const { colours, pricePerSize } = context.value;
  const faults = [
    ...(pricePerSize ? [] : priceFaults(context.value, [])),
    ...repeatedNames(colours, ["colours"]),
    ...colours.flatMap(({ sizes }, colour) => {
      const path = ["colours", colour, "sizes"];
      const priced = pricePerSize ? sizes : [];
      return [
        ...repeatedNames(sizes, path),
        ...priced.flatMap((size, index) => priceFaults(size, [...path, index])),
      ];
    }),
  ];
  for (const fault of faults) context.issues.push({ code: "custom", input: fault.path, ...fault });
});

function priceFaults(
  { price, earlierPrice }: Pick<SizeValues, "price" | "earlierPrice">,
  path: Fault["path"],
): Fault[] {
  if (price === null) return [{ path: [...path, "price"], message: "Enter a price" }];
  if (!earlierPrice || earlierPrice > price) return [];
  return [{ path: [...path, "earlierPrice"], message: "Enter more than the price, or nothing" }];
}

function repeatedNames(items: { name: string }[], path: Fault["path"]): Fault[] {
  const keys = items.map((item) => nameKey(item.name));
  return keys.flatMap((key, index) =>
    keys.indexOf(key) < index ? { path: [...path, index, "name"], message: "Already listed" } : [],
  );
}
