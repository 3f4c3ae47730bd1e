import type { Poisha } from "./money";
import { type PlaceName, placesIn } from "./place-names";

export interface RatedThana extends PlaceName {
  /** Null if it costs what its city does. */
  charge: Poisha | null;
}

export interface RatedCity {
  deliveryCharge: Poisha;
  /** All of its thanas, if any of them has a charge of its own. */
  thanas?: RatedThana[] | undefined;
}

export interface DeliveryRate {
  charge: Poisha;
  /** The thana that decided the charge. */
  thana?: RatedThana | undefined;
  /** A thana with another charge, which the address names in place of the one that was typed. */
  rival?: RatedThana | undefined;
}

/**
 * What delivery costs, before free delivery or a coupon. The typed thana decides, or else the
 * address does. Of several thanas the dearest counts, and with none the city's charge applies.
 */
export function deliveryRate(
  city: RatedCity | undefined,
  place: { thana: string; address: string },
): DeliveryRate {
  if (!city?.thanas) return { charge: city?.deliveryCharge ?? 0 };
  const chargeOf = (thana?: RatedThana): Poisha => thana?.charge ?? city.deliveryCharge;
  const { thanas } = city;
  const dearestFirst = (text: string): RatedThana[] =>
    placesIn(thanas, text).sort((a, b) => chargeOf(b) - chargeOf(a));

  const addressed = dearestFirst(place.address);
  const thana = dearestFirst(place.thana)[0] ?? addressed[0];
  const charge = chargeOf(thana);
  const agrees = addressed.some((named) => chargeOf(named) === charge);
  return { charge, thana, rival: agrees ? undefined : addressed[0] };
}
