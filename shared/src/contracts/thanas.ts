import * as z from "zod/mini";
import { ORDER_LIMITS } from "./order-limits";

/** `POST /api/v1/thanas/suggest`. It is a POST so that the address stays out of URLs. */
export const thanaQuerySchema = z.object({
  cityId: z.int32(),
  /** What the thana's field holds. While it is empty, the address is read instead. */
  typed: z.string().check(z.trim(), z.maxLength(ORDER_LIMITS.thana)),
  address: z.string().check(z.maxLength(ORDER_LIMITS.address)),
});
export type ThanaQuery = z.infer<typeof thanaQuerySchema>;

export const thanasSchema = z.array(z.object({ en: z.string(), bn: z.string() }));
export type Thana = z.infer<typeof thanasSchema>[number];

/** `POST /api/v1/cities/find` */
export const cityQuerySchema = z.pick(thanaQuerySchema, { address: true });
export const foundCitiesSchema = z.object({ cityIds: z.array(z.number()) });
