import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

export const RELEASES_DIR: string = join(import.meta.dirname, "../releases");

/** The commits that are pinned, each with a folder of that name. */
export function pinnedReleases(): string[] {
  const releases = readdirSync(RELEASES_DIR).filter((name) => /^[0-9a-f]{7,}$/.test(name));
  if (releases.length === 0) throw new Error(`${RELEASES_DIR} holds no release.`);
  return releases;
}

export function folderOf(release: string): string {
  return join(RELEASES_DIR, release);
}

export function readJson<Content>(folder: string, file: string): Content {
  return JSON.parse(readFileSync(join(folder, file), "utf8"));
}
