import { createHash } from "node:crypto";
import { readdir, readFile, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join, relative, sep } from "node:path";
import type { Rspack } from "@rsbuild/core";
import {
  CONTRACT_VERSION,
  MANIFEST_FILE,
  type Manifest,
  SERVER_BUNDLE,
  SHELL,
} from "poshak/shared/contracts/release";
import type { ShellServerBundle } from "poshak/shared/contracts/render";
import type { BuildPlan } from "./build-plan";
import { chunkName, REMOTE_ENTRY, SHELL_ENTRY, STYLES_CHUNK } from "./output-names";
import type { ExportsByModule } from "./used-exports";

export async function writeManifest(
  { part, release, outDir }: BuildPlan,
  browser: Rspack.Compilation,
  used: ExportsByModule,
): Promise<Manifest> {
  const isShell = part.name === SHELL;
  const files = await describeFiles(outDir);
  const styles = `${STYLES_CHUNK}.css`;
  const manifest: Manifest = {
    name: part.name,
    release,
    contract: CONTRACT_VERSION,
    entry: isShell ? `${SHELL_ENTRY}.js` : REMOTE_ENTRY,
    ...(styles in files && { styles }),
    routes: part.routes,
    slots: part.slots,
    modules: Object.fromEntries(part.exposed.map(({ name }) => [name, scriptsOf(browser, name)])),
    shared: isShell ? providedExports(outDir) : used,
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

async function describeFiles(outDir: string): Promise<Manifest["files"]> {
  const files: Manifest["files"] = {};
  for (const entry of await readdir(outDir, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    const name = relative(outDir, path).split(sep).join("/");
    if (!entry.isFile() || name === MANIFEST_FILE) continue;
    const content = await readFile(path);
    const hash = createHash("sha256").update(content).digest("base64");
    files[name] = { integrity: `sha256-${hash}`, bytes: content.length };
  }
  return files;
}
