import { ModuleFederationPlugin } from "@module-federation/enhanced/rspack";
import { type EnvironmentConfig, type Rspack, rspack } from "@rsbuild/core";
import { SHELL } from "poshak/shared/contracts/release";
import { containerName, REMOTE_DEADLINE_MS } from "poshak/shared/contracts/release-path";
import type { BuildPlan } from "./build-plan";
import { SINGLETONS } from "./singletons";

export const OLDEST_BROWSERS = ["chrome >= 90", "safari >= 15.4", "firefox >= 98"];
export const REMOTE_ENTRY = "remoteEntry.js";
export const SHELL_ENTRY = "shell";
export const STYLES_CHUNK = "styles";

/** Hot reload crosses remotes only when all of them use the shell's refresh runtime. */
const REFRESH_RUNTIME = "__POSHAK_REFRESH_RUNTIME__";
const PUBLISH_REFRESH_RUNTIME = `data:text/javascript,import runtime from "react-refresh/runtime";globalThis.${REFRESH_RUNTIME}=runtime;`;

export function chunkName(exposedName: string): string {
  return exposedName.replaceAll("/", "-");
}

export function browserEnvironment(plan: BuildPlan): EnvironmentConfig {
  const { part, release, development } = plan;
  const isShell = part.name === SHELL;
  const shellEntry = [...(development ? [PUBLISH_REFRESH_RUNTIME] : []), "./src/browser/start.tsx"];
  return {
    output: { target: "web", module: false, overrideBrowserslist: OLDEST_BROWSERS },
    source: { entry: { [SHELL_ENTRY]: shellEntry } },
    tools: {
      rspack(config: Rspack.Configuration, { appendPlugins }): void {
        if (!isShell) config.entry = {};
        if (!isShell && development) {
          config.externals = { "react-refresh/runtime": `var ${REFRESH_RUNTIME}` };
        }
        config.output = {
          ...config.output,
          uniqueName: containerName(part.name, release),
          crossOriginLoading: "anonymous",
          chunkLoadTimeout: REMOTE_DEADLINE_MS,
        };
        config.optimization = { ...config.optimization, splitChunks: splitChunks() };
        appendPlugins(isShell ? hostPlugin() : containerPlugin(plan));
        if (!development) {
          appendPlugins(
            new rspack.SubresourceIntegrityPlugin({ hashFuncNames: ["sha256"], htmlPlugin: false }),
          );
        }
      },
      cssExtract: { pluginOptions: { ignoreOrder: true } },
    },
  };
}

/** One style sheet per part, so that rules keep their order whichever page is opened first. */
function splitChunks(): Rspack.OptimizationSplitChunksOptions {
  return {
    chunks: "async",
    cacheGroups: {
      styles: { name: STYLES_CHUNK, type: "css/mini-extract", chunks: "all", enforce: true },
    },
  };
}

/** The shell uses federation's runtime API alone, trimmed by the flags that its plugin would set. */
function hostPlugin(): Rspack.RspackPluginInstance {
  return new rspack.DefinePlugin({
    ENV_TARGET: '"web"',
    FEDERATION_OPTIMIZE_NO_SNAPSHOT_PLUGIN: true,
  });
}

function containerPlugin({ part, release }: BuildPlan): ModuleFederationPlugin {
  const exposes = part.exposed.map(({ name, file }) => [
    `./${name}`,
    { import: file, name: chunkName(name) },
  ]);
  const fromShell = { singleton: true, import: false, requiredVersion: false } as const;
  return new ModuleFederationPlugin({
    dts: false,
    manifest: false,
    dev: false,
    shareStrategy: "loaded-first",
    name: containerName(part.name, release),
    filename: REMOTE_ENTRY,
    exposes: Object.fromEntries(exposes),
    shared: Object.fromEntries(SINGLETONS.map((name) => [name, fromShell])),
    experiments: {
      externalRuntime: true,
      optimization: { target: "web", disableSnapshot: true, disableRemote: true },
    },
  });
}
