import { existsSync, statSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { MAX_BUILD_BYTES } from "@poshak/gateway/deploy/contract";
import { readManifest } from "@poshak/gateway/store/build-folder";
import { FEDERATION_MANIFEST, MANIFEST_FILE } from "poshak/internal/federation/release";
import { create } from "tar";

/** Packs a build for upload. `dir` is the build folder, or the part that has it as `dist`. */
export async function packBuild(dir: string): Promise<Buffer> {
  const having = (file: string): string | undefined =>
    [dir, join(dir, "dist")].find((folder) => existsSync(join(folder, file)));
  const folder = having(MANIFEST_FILE);
  if (folder) return packRelease(folder);
  const standard = having(FEDERATION_MANIFEST);
  if (standard) return packStandardBuild(standard);
  throw new Error(
    `${dir} has no ${MANIFEST_FILE}. Run \`poshak build\` first. ` +
      `A remote built without the kit needs the ${FEDERATION_MANIFEST} of @module-federation/enhanced.`,
  );
}

async function packStandardBuild(folder: string): Promise<Buffer> {
  const { adoptBuild } = await import("./standard/adopt-build");
  const outDir = await mkdtemp(join(tmpdir(), "poshak-release-"));
  try {
    await adoptBuild(folder, outDir);
    return await packRelease(outDir, folder);
  } finally {
    await rm(outDir, { recursive: true, force: true });
  }
}

async function packRelease(folder: string, label: string = folder): Promise<Buffer> {
  const files = [MANIFEST_FILE, ...Object.keys((await readManifest(folder)).files)];

  const bytes = files.reduce((sum, file) => sum + sizeOf(join(folder, file)), 0);
  if (bytes > MAX_BUILD_BYTES) {
    throw new Error(`${label} is too large: a build may have ${MAX_BUILD_BYTES / 1e6} MB.`);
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
