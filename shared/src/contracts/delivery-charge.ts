import { type Poisha, toPoisha } from "./money";

export function isDhaka(cityName: string): boolean {
  return /dhaka/i.test(cityName);
}

/** What a new shop charges, and what applies when a backend states no charge. */
export function standardDeliveryCharge(cityName: string): Poisha {
  return toPoisha(isDhaka(cityName) ? 80 : 130);
}
