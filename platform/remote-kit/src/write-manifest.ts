import { rm, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import type { Rspack } from "@rsbuild/core";
import {
  CONTRACT_VERSION,
  MANIFEST_FILE,
  type Manifest,
  SERVER_BUNDLE,
  SHELL,
} from "poshak/internal/federation/release";
import type { ShellServerBundle } from "poshak/internal/federation/render";
import type { BuildPlan } from "./build-plan";
import { describeFiles } from "./describe-files";
import type { SlotFacts } from "./describe-slots";
import { FEDERATION_STATS, writeHostManifest } from "./federation-manifest";
import { installedVersions, rangesFor } from "./library-versions";
import { chunkName, REMOTE_ENTRY, SHELL_ENTRY, STYLES_CHUNK } from "./output-names";
import type { ExportsByModule } from "./used-exports/plugin";

export async function writeManifest(
  plan: BuildPlan,
  browser: Rspack.Compilation,
  used: ExportsByModule,
  slots: SlotFacts,
): Promise<Manifest> {
  const { part, release, outDir } = plan;
  const isShell = part.name === SHELL;
  const shared = isShell ? providedExports(outDir) : used;
  if (isShell) await writeHostManifest(plan, Object.keys(shared));
  await rm(join(outDir, FEDERATION_STATS), { force: true });
  const files = await describeFiles(outDir);
  const versions = installedVersions(part.root, Object.keys(shared));
  const styles = `${STYLES_CHUNK}.css`;
  const manifest: Manifest = {
    name: part.name,
    release,
    contract: CONTRACT_VERSION,
    entry: isShell ? `${SHELL_ENTRY}.js` : REMOTE_ENTRY,
    ...(styles in files && { styles }),
    routes: part.routes,
    slots: part.slots,
    ...slots,
    modules: Object.fromEntries(part.exposed.map(({ name }) => [name, scriptsOf(browser, name)])),
    ...(part.needs && { needs: part.needs }),
    links: part.links,
    shared,
    versions,
    ...(!isShell && { requires: rangesFor(versions) }),
    files,
  };
  await writeFile(join(outDir, MANIFEST_FILE), `${JSON.stringify(manifest, null, 2)}\n`);
  return manifest;
}

function scriptsOf(browser: Rspack.Compilation, exposedName: string): string[] {
  const files = browser.namedChunkGroups.get(chunkName(exposedName))?.getFiles() ?? [];
  return files.filter((file) => file.endsWith(".js") && !file.includes(".hot-update."));
}

function providedExports(outDir: string): ExportsByModule {
  const file = join(outDir, SERVER_BUNDLE);
  const require = createRequire(file);
  const { sharedModules }: ShellServerBundle = require(file);
  delete require.cache[file];
  return Object.fromEntries(
    Object.entries(sharedModules).map(([name, module]) => [name, Object.keys(module).sort()]),
  );
}
