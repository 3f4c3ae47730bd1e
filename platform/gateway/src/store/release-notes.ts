import type { Note } from "../deploy/contract";
import { keyOf, type ReleaseId } from "../release";
import type { GatewayDatabase } from "../tables";

const KEY = ["part", "release"] as const;

/** Replaces the fields that are given. An empty message clears the one before. */
export async function writeNote(
  db: GatewayDatabase,
  { part, release, commit, message }: ReleaseId & Note,
): Promise<void> {
  const given = {
    ...(commit !== undefined && { commit }),
    ...(message !== undefined && { message: asOneLine(message) || null }),
  };
  if (Object.keys(given).length === 0) return;
  await db
    .insertInto("releaseNotes")
    .values({ part, release, ...given })
    .onConflict((conflict) => conflict.columns(KEY).doUpdateSet(given))
    .execute();
}

export async function noteFirstCommit(
  db: GatewayDatabase,
  id: ReleaseId,
  commit: string,
): Promise<void> {
  await db
    .insertInto("releaseNotes")
    .values({ ...id, commit })
    .onConflict((conflict) =>
      conflict.columns(KEY).doUpdateSet({ commit }).where("releaseNotes.commit", "is", null),
    )
    .execute();
}

export async function readNotes(
  db: GatewayDatabase,
  ids: ReleaseId[],
): Promise<(id: ReleaseId) => Note> {
  const releases = [...new Set(ids.map(({ release }) => release))];
  const query = db.selectFrom("releaseNotes").selectAll().where("release", "in", releases);
  const rows = releases.length > 0 ? await query.execute() : [];
  const notes = new Map(rows.map((row) => [keyOf(row), row]));
  return (id) => {
    const { commit, message } = notes.get(keyOf(id)) ?? {};
    return { ...(commit && { commit }), ...(message && { message }) };
  };
}

/** It is printed in terminals and tables, so control and direction codes become spaces. */
function asOneLine(text: string): string {
  return text.replace(/[\s\p{Cc}\p{Cs}\p{Bidi_Control}]+/gu, " ").trim();
}
