import { mkdir, rename } from "node:fs/promises";
import { join } from "node:path";
import { build } from "esbuild";

/** Below the workspace's `node_modules`, where the bundle finds the native modules. */
const folder = join(import.meta.dirname, "../../../node_modules/.cache/poshak-tests");
const file = join(folder, "import-process.mjs");
const draft = `${file}.${process.pid}`;

await mkdir(folder, { recursive: true });
await build({
  entryPoints: [join(import.meta.dirname, "../src/import/background/import-process.ts")],
  outfile: draft,
  bundle: true,
  format: "esm",
  platform: "node",
  external: ["better-sqlite3", "sharp", "pg-native"],
  banner: {
    js: 'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);',
  },
});
// Other test processes may be running it meanwhile.
await rename(draft, file);

/** Node's arguments for the import process as its source is now, with no need of a build. */
export const importProcessArgs = [file];
