import { keyOf, type ReleaseId } from "../release";
import type { Services } from "../services";
import { readNotes } from "../store/release-notes";
import type { ReleaseHealth } from "./contract";

/** The views and errors of kept releases, with what their teams said of them. */
export async function readHealth(
  services: Services,
  ids: ReleaseId[],
): Promise<(id: ReleaseId) => ReleaseHealth> {
  const noteOf = await readNotes(services.context.db, ids);
  const counts = new Map<string, Counts>();
  for (const id of ids) counts.set(keyOf(id), await readCounts(services, id));
  return (id) => ({
    release: id.release,
    ...noteOf(id),
    ...(counts.get(keyOf(id)) ?? { pageViews: 0, errors: [] }),
  });
}

type Counts = Pick<ReleaseHealth, "pageViews" | "errors">;

async function readCounts(
  { context: { db }, store, sourceMaps }: Services,
  { part, release }: ReleaseId,
): Promise<Counts> {
  const { pageViews } = await db
    .selectFrom("releases")
    .select("pageViews")
    .where((eb) => eb.and({ part, release }))
    .executeTakeFirstOrThrow();
  const rows = await db
    .selectFrom("releaseErrors")
    .select(["source", "message", "count", "lastAt", "frames"])
    .where((eb) => eb.and({ part, release }))
    .orderBy("count", "desc")
    .execute();
  const stacks = rows.map(({ frames }) => frames);
  const locations = await sourceMaps.locate(await store.get({ part, release }), stacks);
  const errors = rows.map(({ frames: _, ...error }, index) => {
    const location = locations[index];
    return location ? { ...error, location } : error;
  });
  return { pageViews, errors };
}
