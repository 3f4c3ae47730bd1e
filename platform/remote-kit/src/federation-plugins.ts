import { ModuleFederationPlugin } from "@module-federation/enhanced/rspack";
import { type Rspack, rspack } from "@rsbuild/core";
import { containerName } from "poshak/internal/federation/release-path";
import type { BuildPlan } from "./build-plan";
import { manifestOptions } from "./federation-manifest";
import { chunkName, REMOTE_ENTRY } from "./output-names";
import { SINGLETONS } from "./singletons";

/** The shell uses federation's runtime API alone, trimmed by the flags that its plugin would set. */
export function hostPlugin(): Rspack.RspackPluginInstance {
  return new rspack.DefinePlugin({
    ENV_TARGET: '"web"',
    FEDERATION_OPTIMIZE_NO_SNAPSHOT_PLUGIN: true,
  });
}

export function containerPlugin({ part, release }: BuildPlan): Rspack.RspackPluginInstance {
  const exposes = part.exposed.map(({ name, file }) => [
    `./${name}`,
    { import: file, name: chunkName(name) },
  ]);
  const fromShell = { singleton: true, import: false, requiredVersion: false } as const;
  return new ModuleFederationPlugin({
    name: containerName(part.name, release),
    filename: REMOTE_ENTRY,
    exposes: Object.fromEntries(exposes),
    shared: Object.fromEntries(SINGLETONS.map((name) => [name, fromShell])),
    shareStrategy: "loaded-first",
    dts: false,
    manifest: manifestOptions(part.root),
    dev: false,
    experiments: {
      externalRuntime: true,
      optimization: { target: "web", disableSnapshot: true, disableRemote: true },
    },
  });
}
