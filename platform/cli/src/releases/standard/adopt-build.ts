import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { describeFiles } from "@poshak/remote-kit/describe-files";
import { precompress } from "@poshak/remote-kit/precompress";
import { readJson, readOptionalJson } from "@poshak/remote-kit/read-json";
import { refusal } from "@poshak/remote-kit/refusal";
import { LINKS_FILE, linksSchema } from "poshak/internal/federation/links";
import { NEEDS_FILE, needsSchema } from "poshak/internal/federation/needs";
import {
  FEDERATION_MANIFEST,
  MANIFEST_FILE,
  type Manifest,
  SERVER_BUNDLE,
} from "poshak/internal/federation/release";
import { buildFaults } from "./build-faults";
import { type BuildFiles, readBuildFiles } from "./build-files";
import { type Description, describeBuild } from "./describe-build";
import { type FederationManifest, federationManifestSchema } from "./federation-manifest";
import { sharingFaults } from "./libraries";
import { PLACEMENT_FILE, placementSchema } from "./placement";
import { scopeStyles } from "./scope-styles";
import { takeSourceMaps } from "./take-source-maps";

/** With no module on the server, each area is left to the browser. */
const EMPTY_SERVER_BUNDLE = "exports.modules = {};\n";

/** Writes to `outDir` a release made from a standard Module Federation build, which stays as it is. */
export async function adoptBuild(folder: string, outDir: string): Promise<void> {
  const build = readJson(
    join(folder, FEDERATION_MANIFEST),
    federationManifestSchema,
    "is not as Module Federation writes it",
  );
  const placementFile = findPlacement(folder, build);
  const placement = readJson(placementFile, placementSchema);
  const needs = readOptionalJson(join(dirname(placementFile), NEEDS_FILE), needsSchema);
  const linksFile = join(dirname(placementFile), LINKS_FILE);
  // Left out when there is none, so that a build keeps the id that it had before the file existed.
  const links = existsSync(linksFile) ? readJson(linksFile, linksSchema) : undefined;
  const files = await readBuildFiles(folder);
  const description = describeBuild(build, placement, files);
  const faults = [
    ...buildFaults(build, placement),
    ...sharingFaults(build, files),
    ...missingFiles(description, files),
  ];
  if (faults.length > 0) throw refusal(`${folder} cannot be deployed.`, faults);

  takeSourceMaps(files, description.entry, folder);
  await scopeStyles(files, description);
  files.set(SERVER_BUNDLE, Buffer.from(EMPTY_SERVER_BUNDLE));
  for (const [name, content] of files) {
    await mkdir(dirname(join(outDir, name)), { recursive: true });
    await writeFile(join(outDir, name), content);
  }
  await precompress(outDir);
  const content = { ...description, needs, links, files: await describeFiles(outDir) };
  const manifest: Manifest = { ...content, release: releaseIdOf(content) };
  await writeFile(join(outDir, MANIFEST_FILE), JSON.stringify(manifest));
}

function findPlacement(folder: string, { exposes }: FederationManifest): string {
  const file = [join(folder, PLACEMENT_FILE), join(folder, "..", PLACEMENT_FILE)].find(existsSync);
  if (file) return file;
  const page = { expose: exposes[0]?.path ?? "./Points", title: "Your points" };
  const example = JSON.stringify({ name: "loyalty", pages: { "/points": page } }, null, 2);
  throw new Error(
    `${folder} needs a ${PLACEMENT_FILE} beside it that says where its components go, such as:\n${example}`,
  );
}

function missingFiles({ entry, modules }: Description, files: BuildFiles): string[] {
  return [...new Set([entry, ...Object.values(modules).flat()])]
    .filter((file) => !files.has(file))
    .map((file) => `${file} is missing, though ${FEDERATION_MANIFEST} lists it.`);
}

/** The same build is the same release, so that a canary can be widened and a preview put live. */
function releaseIdOf(content: Omit<Manifest, "release">): string {
  return createHash("sha256").update(JSON.stringify(content)).digest("hex").slice(0, 12);
}
