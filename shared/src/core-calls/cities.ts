import * as z from "zod/mini";
import { inTaka } from "../contracts/in-taka";

const citySchema = z.object({
  city_id: z.number(),
  city_name: z.string(),
  city_name_bn: z.nullish(z.string()),
  delivery_charge: z.nullish(inTaka()),
});
export type WireCity = z.infer<typeof citySchema>;

/** `GET /api/Master/GetAllCity` */
export const citiesSchema = z.array(citySchema);
