import * as z from "zod/mini";
import type { Send } from "../descriptor";
import { noClearAnswer } from "../refusals";
import type { Score } from "../service";

const BANDS = new Map([
  ["none", "no"],
  ["low", "1 to 5"],
  ["medium", "6 to 20"],
  ["high", "21 to 200"],
  ["very_high", "over 200"],
]);

const scoreSchema = z.object({
  delivery_ratio: z.nullable(z.number().check(z.gte(0), z.lte(100))),
  volume_band: z.string(),
  total_reports: z.catch(z.int(), 0),
});

export async function score(send: Send, phone: string): Promise<Score> {
  const path = `/fraud_check/score/${encodeURIComponent(phone)}`;
  const found = scoreSchema.safeParse((await send({ path, hasOwnAllowance: true })).json).data;
  if (!found) throw noClearAnswer("Steadfast");
  const { delivery_ratio: deliveredPercent, volume_band: band, total_reports: reports } = found;
  return { deliveredPercent, parcels: BANDS.get(band) ?? "some", reports };
}
