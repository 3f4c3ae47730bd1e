import * as z from "zod/mini";
import { inTaka } from "./in-taka";

export const sectionSchema = z.object({
  id: z.number(),
  name: z.string(),
  nameBn: z.nullable(z.string()),
});

const facetValueSchema = z.object({ name: z.string(), count: z.number() });

/** What a list could be narrowed to. Each count applies every filter but its own kind. */
export const facetsSchema = z.object({
  categories: z.array(
    z.extend(facetValueSchema, {
      id: z.number(),
      nameBn: z.nullable(z.string()),
      menu: z.string(),
    }),
  ),
  /** Sizes in stock, in wearing order. */
  sizes: z.array(facetValueSchema),
  colours: z.array(facetValueSchema),
  price: z.nullable(z.object({ min: inTaka(), max: inTaka() })),
});
export type WireFacets = z.infer<typeof facetsSchema>;
