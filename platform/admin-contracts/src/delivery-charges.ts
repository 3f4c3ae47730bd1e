import { inTaka } from "poshak/internal/contracts/in-taka";
import * as z from "zod/mini";

const MAX_DELIVERY_CHARGE = 10_000;
const charge = inTaka(z.int().check(z.minimum(0), z.maximum(MAX_DELIVERY_CHARGE)));

/** `PUT /api/v1/admin/delivery-charges`: one charge, in whole taka, for the cities named. */
export const deliveryChargesSchema = z.object({
  cityIds: z.array(z.int32()).check(z.minLength(1), z.maxLength(100)),
  charge,
});

export const THANA_CHARGES = "/api/v1/admin/thana-charges";

/** One charge for some thanas of a district, by their English names. */
export const thanaChargeSchema = z.object({
  cityId: z.int32("Choose a district."),
  thanas: z
    .array(z.string().check(z.maxLength(100)))
    .check(z.minLength(1, "Tick at least one thana or upazila."), z.maxLength(100)),
  charge,
});

/** `PUT`. With a null charge, they cost what their district does. */
export const thanaChargesSchema = z.extend(thanaChargeSchema, { charge: z.nullable(charge) });
