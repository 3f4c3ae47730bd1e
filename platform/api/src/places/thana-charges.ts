import type { RatedCity } from "poshak/shared/contracts/delivery-rate";
import type { Poisha } from "poshak/shared/contracts/money";
import { notFound } from "../kernel/refusal";
import type { Database } from "../kernel/tables";
import { type City, findCity, listCities } from "./cities";
import type { PlacesTables } from "./tables";
import { thanasOf } from "./thanas";

export type CityWithRates = City & RatedCity;

export async function listRatedCities(db: Database): Promise<CityWithRates[]> {
  const charges = await db.selectFrom("thanaCharges").selectAll().execute();
  return (await listCities(db)).map((city) => withRates(city, charges));
}

export async function findRatedCity(
  db: Database,
  id: number | null,
): Promise<CityWithRates | undefined> {
  const city = await findCity(db, id);
  if (!city) return undefined;
  const charges = db.selectFrom("thanaCharges").selectAll().where("cityId", "=", city.id);
  return withRates(city, await charges.execute());
}

function withRates(city: City, charges: PlacesTables["thanaCharges"][]): CityWithRates {
  const own = charges.filter(({ cityId }) => cityId === city.id);
  if (own.length === 0) return city;
  const thanas = thanasOf(city.name).map((names) => ({
    ...names,
    charge: own.find(({ thana }) => thana === names.en)?.charge ?? null,
  }));
  return { ...city, thanas };
}

/** Null gives them their city's charge again. Changes all of them, or none if one is unknown. */
export async function setThanaCharge(
  db: Database,
  cityId: number,
  names: string[],
  charge: Poisha | null,
): Promise<void> {
  const city = await findCity(db, cityId);
  if (!city) throw notFound("The district");
  const known = thanasOf(city.name).map(({ en }) => en);
  const thanas = [...new Set(names)];
  if (!thanas.every((name) => known.includes(name))) throw notFound(`A thana of ${city.name}`);

  if (charge === null) {
    await db
      .deleteFrom("thanaCharges")
      .where("cityId", "=", cityId)
      .where("thana", "in", thanas)
      .execute();
  } else {
    await db
      .insertInto("thanaCharges")
      .values(thanas.map((thana) => ({ cityId, thana, charge })))
      .onConflict((conflict) => conflict.columns(["cityId", "thana"]).doUpdateSet({ charge }))
      .execute();
  }
}
