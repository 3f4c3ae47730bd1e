import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { resolve, sep } from "node:path";
import { promisify } from "node:util";
import { type Note, noteSchema, releaseIdSchema } from "@poshak/gateway/deploy/contract";
import type { ReleaseId } from "@poshak/gateway/release";
import { callShop } from "./call-shop";
import { packBuild } from "./pack-build";

/**
 * Gives the release of each build folder, which it uploads, or of each `NAME@ID`, and records the
 * note with them. Nothing is sent unless the note is sound and every folder packs.
 */
export async function findReleases(targets: string[], given: Note): Promise<ReleaseId[]> {
  const { data: note, error } = noteSchema.safeParse(given);
  if (!note) throw new Error(`${error.issues[0]?.message}.`);
  const senders = await Promise.all(targets.map(prepare));
  const releases: ReleaseId[] = [];
  for (const send of senders) releases.push(await send());
  if (note.commit === undefined && note.message === undefined) return releases;
  for (const id of releases) {
    await callShop({ method: "POST", path: "/notes", body: { ...id, ...note } }, releaseIdSchema);
  }
  return releases;
}

/** Undefined unless the text has the form `NAME@ID`. */
export function parseReleaseId(text: string): ReleaseId | undefined {
  const [, part, release] = /^(.+)@(.+)$/.exec(text) ?? [];
  return releaseIdSchema.safeParse({ part, release }).data;
}

async function prepare(target: string): Promise<() => Promise<ReleaseId>> {
  const kept = parseReleaseId(target);
  if (kept && !existsSync(target)) return async () => kept;
  const [body, commit] = await Promise.all([packBuild(target), commitOf(target)]);
  const path = commit ? `/uploads?commit=${commit}` : "/uploads";
  return () => callShop({ method: "POST", path, body }, releaseIdSchema);
}

/** Undefined without git or a repository, and for a build that came in a package. */
async function commitOf(folder: string): Promise<string | undefined> {
  if (resolve(folder).split(sep).includes("node_modules")) return undefined;
  return promisify(execFile)("git", ["rev-parse", "--verify", "HEAD"], { cwd: folder }).then(
    ({ stdout }) => stdout.trim(),
    () => undefined,
  );
}
