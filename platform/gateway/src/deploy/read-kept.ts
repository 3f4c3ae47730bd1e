import { unknownPart } from "../refusal";
import { keyOf, type ReleaseId } from "../release";
import type { Services } from "../services";
import { readNotes } from "../store/release-notes";
import { uploadTimeOf } from "../store/release-store";
import { neededReleases, removedParts, type Table } from "../table/table";
import type { Kept } from "./contract";

export async function readKept(
  { context, releases, health }: Services,
  part: string,
): Promise<Kept> {
  await health.save();
  const { table } = await releases.refresh();
  const rows = await context.db
    .selectFrom("releases")
    .select(["part", "release", "folder", "pageViews"])
    .where("part", "=", part)
    .execute();
  if (rows.length === 0) throw unknownPart(part);
  const noteOf = await readNotes(context.db, rows);
  const kept = rows.map(({ folder, ...row }) => ({
    ...row,
    ...noteOf(row),
    state: stateOf(row, table),
    uploadedAt: uploadTimeOf(folder),
  }));
  return { releases: kept.sort((a, b) => b.uploadedAt - a.uploadedAt) };
}

function stateOf(id: ReleaseId, table: Table): Kept["releases"][number]["state"] {
  const isIn = (ids: ReleaseId[]): boolean => ids.some((one) => keyOf(one) === keyOf(id));
  if (isIn(table.parts)) return "live";
  if (isIn(table.canaries)) return "canary";
  if (isIn(removedParts(table))) return "removed";
  return isIn(neededReleases(table)) ? "earlier" : "spare";
}
