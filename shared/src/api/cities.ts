import { standardDeliveryCharge } from "../contracts/delivery-charge";
import type { RatedCity } from "../contracts/delivery-rate";
import type { Locale } from "../contracts/locale";
import { toPoisha } from "../contracts/money";
import type { Api } from "../contracts/transport";
import { citiesSchema } from "../core-calls/cities";
import { call } from "./call";

export interface City extends RatedCity {
  id: number;
  name: string;
}

/** The cities, named and sorted in the shopper's language. */
export async function fetchCities(api: Api, locale: Locale): Promise<City[]> {
  const cities = await call(api, { path: "/api/Master/GetAllCity" }, citiesSchema);
  return cities
    .map((city) => ({
      id: city.city_id,
      name: (locale === "bn" && city.city_name_bn) || city.city_name,
      deliveryCharge:
        typeof city.delivery_charge === "number"
          ? toPoisha(city.delivery_charge)
          : standardDeliveryCharge(city.city_name),
      thanas: city.thana_charges?.map(({ charge, ...names }) => ({
        ...names,
        charge: charge && toPoisha(charge),
      })),
    }))
    .sort((a, b) => a.name.localeCompare(b.name, locale));
}
