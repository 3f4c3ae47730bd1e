import type { Selectable } from "kysely";
import type { Poisha } from "poshak/shared/contracts/money";
import { notFound } from "../kernel/refusal";
import type { Database } from "../kernel/tables";
import type { PlacesTables } from "./tables";

export type City = Selectable<PlacesTables["cities"]>;

export function listCities(db: Database): Promise<City[]> {
  return db.selectFrom("cities").selectAll().orderBy("id").execute();
}

export async function findCity(db: Database, id: number | null): Promise<City | undefined> {
  if (id === null) return undefined;
  return db.selectFrom("cities").selectAll().where("id", "=", id).executeTakeFirst();
}

/** A look-up of English names by id. */
export async function cityNames(db: Database): Promise<(id: number | null) => string | null> {
  const cities = await listCities(db);
  return (id) => cities.find((city) => city.id === id)?.name ?? null;
}

/** Changes all of these cities, or none if one is unknown. */
export function setDeliveryCharge(db: Database, ids: number[], charge: Poisha): Promise<void> {
  return db.transaction().execute(async (trx) => {
    const changed = await trx
      .updateTable("cities")
      .set({ deliveryCharge: charge })
      .where("id", "in", ids)
      .returning("id")
      .execute();
    if (changed.length < new Set(ids).size) throw notFound("A district");
  });
}
