import * as z from "zod/mini";

const MAX_DELIVERY_CHARGE = 10_000;

const citySchema = z.object({
  city_id: z.number(),
  city_name: z.string(),
  city_name_bn: z.nullish(z.string()),
  delivery_charge: z.nullish(z.number()),
});
export type WireCity = z.infer<typeof citySchema>;

/** `GET /api/Master/GetAllCity` */
export const citiesSchema = z.array(citySchema);

/** `PUT /api/v1/admin/delivery-charges`: one charge, in whole taka, for the cities named. */
export const deliveryChargesSchema = z.object({
  cityIds: z.array(z.int32()).check(z.minLength(1), z.maxLength(100)),
  charge: z.int().check(z.minimum(0), z.maximum(MAX_DELIVERY_CHARGE)),
});
