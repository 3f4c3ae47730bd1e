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

const FOR_NODE = {
  absWorkingDir: packageRoot,
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  metafile: true,
} as const;

/** Bundles the `poshak` command and the kits into `dist`, and resolves to the files that it read. */
async function bundleCommand(): Promise<string[]> {
  const { build } = await import("esbuild");
  await rm(join(packageRoot, "dist"), { recursive: true, force: true });
  const { metafile } = await build({
    ...FOR_NODE,
    entryPoints: {
      poshak: "platform/cli/src/main.ts",
      "build-parts": "platform/cli/src/workspace/build-parts.ts",
      "remote-kit": "platform/remote-kit/src/build-part.ts",
      "scope-loader": "platform/remote-kit/src/styles/scope-loader.ts",
      "tests-config": "platform/remote-kit/src/testing/config.ts",
      "import-process": "platform/api/src/import/background/import-process.ts",
      "render-worker": "platform/gateway/src/render/worker.ts",
    },
    outdir: "dist",
    external: EXTERNAL,
    banner: { js: COMMONJS_GLOBALS },
  });
  // Playwright does not compile TypeScript that it finds in node_modules.
  const qa = await build({
    ...FOR_NODE,
    entryPoints: ["e2e/src/**/*.ts"],
    outdir: "dist/qa",
    // So that reports name each journey's own file.
    sourcemap: true,
    sourcesContent: false,
    external: ["@playwright/test", "@axe-core/playwright"],
  });
  return [metafile, qa.metafile].flatMap(({ inputs }) =>
    Object.keys(inputs).map((input) => join(packageRoot, input)),
  );
}

await buildIfStale({
  name: "poshak",
  output: join(packageRoot, "dist/poshak.js"),
  sources: [],
  build: bundleCommand,
});
