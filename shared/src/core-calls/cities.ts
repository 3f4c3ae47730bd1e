import * as z from "zod/mini";
import { inTaka } from "../contracts/in-taka";

const citySchema = z.object({
  city_id: z.number(),
  city_name: z.string(),
  city_name_bn: z.nullish(z.string()),
  delivery_charge: z.nullish(inTaka()),
  /** All of the city's thanas, if any has a charge of its own. The others have null. */
  thana_charges: z.nullish(
    z.array(z.object({ en: z.string(), bn: z.string(), charge: z.nullable(inTaka()) })),
  ),
});
export type WireCity = z.infer<typeof citySchema>;

/** `GET /api/Master/GetAllCity` */
export const citiesSchema = z.array(citySchema);
