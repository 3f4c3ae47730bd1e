import { type Poisha, toPoisha } from "./money";

/** What a new shop charges, and what applies when a backend states no charge. */
export function standardDeliveryCharge(cityName: string): Poisha {
  return toPoisha(/dhaka/i.test(cityName) ? 80 : 130);
}
