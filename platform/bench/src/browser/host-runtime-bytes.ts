import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { packageRoot } from "@poshak/e2e/command";
import { build } from "esbuild";

const RUNTIME = `
  export { createInstance } from "@module-federation/enhanced/runtime";
  export { default } from "@module-federation/inject-external-runtime-core-plugin";`;

/** Federation's runtime is mixed into the shell's script, so it is bundled apart to be weighed. */
export async function hostRuntimeBytes(): Promise<number> {
  const { outputFiles } = await build({
    stdin: { contents: RUNTIME, resolveDir: join(packageRoot, "shell") },
    define: { ENV_TARGET: '"web"', FEDERATION_OPTIMIZE_NO_SNAPSHOT_PLUGIN: "true" },
    format: "esm",
    bundle: true,
    minify: true,
    write: false,
  });
  return brotliCompressSync(Buffer.concat(outputFiles.map((file) => file.contents))).length;
}
