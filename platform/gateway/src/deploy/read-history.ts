import { readNotes } from "../store/release-notes";
import type { GatewayDatabase } from "../tables";
import type { Status } from "./contract";

/** The newest first, of one part or of all. */
export async function readHistory(
  db: GatewayDatabase,
  limit: number,
  part?: string,
): Promise<Status["history"]> {
  const all = db
    .selectFrom("releaseHistory")
    .select(["part", "release", "action", "reason", "actor", "at"])
    .orderBy("id", "desc")
    .limit(limit);
  const rows = await (part ? all.where("part", "=", part) : all).execute();
  const noteOf = await readNotes(db, rows);
  return rows.map(({ reason, ...event }) => ({
    ...event,
    ...noteOf(event),
    ...(reason !== null && { reason }),
  }));
}
