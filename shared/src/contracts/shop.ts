import * as z from "zod/mini";

/** `GET /api/v1/shop`: what every page knows about the shop. */
export const shopSchema = z.object({
  name: z.string(),
  features: z.object({
    /** False on a backend that has only the specification's calls: all under `/api/v1` hides. */
    extras: z.boolean(),
    stripeKey: z.nullable(z.string()),
    sslcommerz: z.boolean(),
  }),
});
export type Shop = z.infer<typeof shopSchema>;
