import { rm } from "node:fs/promises";
import { join } from "node:path";
import { packageRoot } from "../package-paths";
import { buildIfStale } from "./stamps";

/** Native modules, and the bundler that only the building commands load. */
const EXTERNAL = ["better-sqlite3", "sharp", "pg-native", "@rsbuild/*", "@module-federation/*"];

/** Bundled CommonJS libraries expect these. */
const COMMONJS_GLOBALS = [
  'import { createRequire as __createRequire } from "node:module";',
  "const require = __createRequire(import.meta.url);",
  "const __dirname = import.meta.dirname;",
].join(" ");

/** Bundles the `poshak` command into `dist`, and resolves to the files that went into it. */
async function bundleCommand(): Promise<string[]> {
  const { build } = await import("esbuild");
  await rm(join(packageRoot, "dist"), { recursive: true, force: true });
  const { metafile } = await build({
    absWorkingDir: packageRoot,
    entryPoints: {
      poshak: "platform/cli/src/main.ts",
      "build-parts": "platform/cli/src/workspace/build-parts.ts",
      "render-worker": "platform/gateway/src/render/worker.ts",
    },
    outdir: "dist",
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20",
    external: EXTERNAL,
    banner: { js: COMMONJS_GLOBALS },
    metafile: true,
  });
  return Object.keys(metafile.inputs).map((input) => join(packageRoot, input));
}

await buildIfStale({
  name: "poshak",
  output: join(packageRoot, "dist/poshak.js"),
  sources: [],
  build: bundleCommand,
});
