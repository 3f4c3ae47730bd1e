import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { MAX_BUILD_BYTES } from "@poshak/gateway/deploy/contract";
import { readManifest } from "@poshak/gateway/store/build-folder";
import { MANIFEST_FILE } from "poshak/shared/contracts/release";
import { create } from "tar";

/** Packs the files that a build lists. `dir` is the build folder, or the part that has it as `dist`. */
export async function packBuild(dir: string): Promise<Buffer> {
  const folder = [dir, join(dir, "dist")].find((one) => existsSync(join(one, MANIFEST_FILE)));
  if (!folder) throw new Error(`${dir} has no ${MANIFEST_FILE}. Run \`poshak build\` first.`);
  const files = [MANIFEST_FILE, ...Object.keys((await readManifest(folder)).files)];

  const bytes = files.reduce((sum, file) => sum + sizeOf(join(folder, file)), 0);
  if (bytes > MAX_BUILD_BYTES) {
    throw new Error(`${folder} is too large: a build may have ${MAX_BUILD_BYTES / 1e6} MB.`);
  }
  // Without "./", tar takes a name that starts with @ for an archive to copy from.
  const paths = files.map((file) => `./${file}`);
  return create({ cwd: folder, gzip: { level: 1 }, follow: true, strict: true }, paths).concat();
}

function sizeOf(path: string): number {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new Error(`${path} is missing, though ${MANIFEST_FILE} lists it.`);
  return stats.size;
}
