import { placesIn } from "poshak/internal/contracts/place-names";
import type { City } from "./cities";
import { thanasIn } from "./thanas";

/** Former and common spellings, which many people still write. */
const OTHER_NAMES: Record<string, string[]> = {
  Bogura: ["Bogra"],
  Brahmanbaria: ["B Baria"],
  Chapainawabganj: ["Chapai Nawabganj", "চাঁপাই নবাবগঞ্জ"],
  Chattogram: ["Chittagong", "Ctg", "চিটাগাং"],
  Cumilla: ["Comilla"],
  Jashore: ["Jessore"],
  Jhalakathi: ["Jhalokati"],
  Khagrachhari: ["Khagrachari"],
  Lakshmipur: ["Laxmipur"],
  Moulvibazar: ["Maulvi Bazar"],
};

/**
 * The districts that an address may be in: those that it names, narrowed by its thana. With none
 * named, those that have its thana.
 */
export function citiesIn(cities: City[], address: string): City[] {
  const named = cities.filter(({ name, nameBn: bn }) => {
    const names = [name, ...(OTHER_NAMES[name] ?? [])].map((en) => ({ en, bn }));
    return placesIn(names, address).length > 0;
  });
  const withThana = (named.length > 0 ? named : cities).filter(
    ({ name }) => thanasIn(name, address).length > 0,
  );
  return withThana.length > 0 ? withThana : named;
}
