import { promisify } from "node:util";
import { ModuleFederationPlugin } from "@module-federation/enhanced/rspack";
import { rspack } from "@rsbuild/core";
import { packageOf } from "poshak/internal/federation/libraries";
import type { BuildPlan } from "./build-plan";
import { installedVersions, rangesFor } from "./library-versions";

type PluginOptions = ConstructorParameters<typeof ModuleFederationPlugin>[0];

/** Written beside the manifest. It names source files, and no host reads it. */
export const FEDERATION_STATS = "mf-stats.json";

/** Gives `mf-manifest.json` the versions that the gate checks, which the entry need not carry. */
export function manifestOptions(root: string): NonNullable<PluginOptions["manifest"]> {
  return {
    additionalData({ stats }) {
      const versions = installedVersions(
        root,
        stats.shared.map(({ name }) => name),
      );
      const ranges = rangesFor(versions);
      for (const shared of stats.shared) {
        const name = packageOf(shared.name);
        Object.assign(shared, { version: versions[name], requiredVersion: ranges[name] });
      }
      return stats;
    },
  };
}

/**
 * The plugin would add its bundler runtime to every shopper's download. So for the shell it runs by
 * itself, over an entry that names what the shell shares, and only its manifest is kept.
 */
export async function writeHostManifest(
  { part, outDir, baseUrl }: BuildPlan,
  modules: string[],
): Promise<void> {
  const imports = modules.map((name) => `import "${name}";`).join("");
  const shared = modules.map((name) => [
    name,
    { singleton: true, import: false, requiredVersion: false },
  ]);
  const compiler = rspack({
    mode: "none",
    context: part.root,
    entry: `data:text/javascript,${imports}`,
    output: { path: outDir, publicPath: baseUrl },
    plugins: [
      new ModuleFederationPlugin({
        name: part.name,
        shared: Object.fromEntries(shared),
        manifest: manifestOptions(part.root),
        dts: false,
        dev: false,
      }),
    ],
  });
  compiler.hooks.emit.tap("poshak", (compilation) => {
    for (const { name } of compilation.getAssets()) {
      if (name.endsWith(".js")) compilation.deleteAsset(name);
    }
  });
  const stats = await promisify(compiler.run.bind(compiler))();
  await promisify(compiler.close.bind(compiler))();
  if (stats?.hasErrors()) throw new Error(stats.toString("errors-only"));
}
