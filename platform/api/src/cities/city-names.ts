import type { Database } from "../core/tables";

/** A look-up of English names by id. */
export async function cityNames(db: Database): Promise<(id: number | null) => string | null> {
  const cities = await db.selectFrom("cities").select(["id", "name"]).execute();
  return (id) => cities.find((city) => city.id === id)?.name ?? null;
}
