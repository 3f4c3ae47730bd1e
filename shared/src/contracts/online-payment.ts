import * as z from "zod/mini";

export const orderIdParams = z.object({ orderId: z.string().check(z.maxLength(100)) });

export const holdSchema = z.object({
  /** Epoch milliseconds. After this no new payment can start, and the order soon expires. */
  heldUntil: z.number(),
  /** What the order was placed with, while it awaits payment. An older API does not say. */
  details: z.optional(
    z.object({
      name: z.string(),
      phone: z.string(),
      email: z.nullable(z.string()),
      address: z.string(),
      postcode: z.string(),
      cityId: z.nullable(z.number()),
      note: z.string(),
      paymentMethod: z.string(),
    }),
  ),
});
export type Hold = z.infer<typeof holdSchema>;

export const hostedPageSchema = z.object({ url: z.url({ protocol: /^https?$/ }) });
