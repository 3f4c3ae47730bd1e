import { foundCitiesSchema, type Thana, type ThanaQuery, thanasSchema } from "../contracts/thanas";
import type { Api } from "../contracts/transport";
import { call } from "./call";

/** A few of the city's thanas and upazilas, the likeliest for what has been typed. */
export function suggestThanas(api: Api, body: ThanaQuery): Promise<Thana[]> {
  return call(api, { method: "POST", path: "/api/v1/thanas/suggest", body }, thanasSchema);
}

/** The ids of the cities that an address may be in. More than one means that it does not say which. */
export async function findCities(api: Api, address: string): Promise<number[]> {
  const request = { method: "POST", path: "/api/v1/cities/find", body: { address } } as const;
  return (await call(api, request, foundCitiesSchema)).cityIds;
}
