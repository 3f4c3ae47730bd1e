import type { Selectable } from "kysely";
import { precompiled } from "../core/precompiled";
import type { Database, Tables } from "../core/tables";

const selectCity = precompiled((db, { id }: { id: number }) =>
  db.selectFrom("cities").selectAll().where("id", "=", id),
);

export async function findCity(
  db: Database,
  id: number | null,
): Promise<Selectable<Tables["cities"]> | undefined> {
  return id === null ? undefined : (await selectCity(db, { id }))[0];
}
