import { inTaka } from "poshak/internal/contracts/in-taka";
import * as z from "zod/mini";

const MAX_DELIVERY_CHARGE = 10_000;

/** `PUT /api/v1/admin/delivery-charges`: one charge, in whole taka, for the cities named. */
export const deliveryChargesSchema = z.object({
  cityIds: z.array(z.int32()).check(z.minLength(1), z.maxLength(100)),
  charge: inTaka(z.int().check(z.minimum(0), z.maximum(MAX_DELIVERY_CHARGE))),
});
