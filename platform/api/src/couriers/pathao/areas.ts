import * as z from "zod/mini";
import type { Send } from "../descriptor";
import { idField, wordsField } from "../fields";
import { noClearAnswer } from "../refusals";
import type { Area } from "../service";

const rowSchema = z.union([
  z.object({ zone_id: idField, zone_name: wordsField }),
  z.object({ city_id: idField, city_name: wordsField }),
]);
const listSchema = z.object({ data: z.object({ data: z.array(rowSchema) }) });

export async function areas(send: Send, city: string | undefined): Promise<Area[]> {
  if (city !== undefined && !/^\d+$/.test(city)) return [];
  const { json } = await send({ path: city ? `/cities/${city}/zone-list` : "/city-list" });
  const rows = listSchema.safeParse(json).data?.data.data;
  if (!rows) throw noClearAnswer("Pathao");
  return rows
    .map((row) =>
      "zone_id" in row
        ? { id: row.zone_id, name: row.zone_name }
        : { id: row.city_id, name: row.city_name },
    )
    .sort((one, other) => one.name.localeCompare(other.name, "en"));
}
