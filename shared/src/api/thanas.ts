import { type Thana, type ThanaQuery, thanasSchema } from "../contracts/thanas";
import type { Api } from "../contracts/transport";
import { call } from "./call";

/** A few of the city's thanas and upazilas, the likeliest for what has been typed. */
export function suggestThanas(api: Api, body: ThanaQuery): Promise<Thana[]> {
  return call(api, { method: "POST", path: "/api/v1/thanas/suggest", body }, thanasSchema);
}
