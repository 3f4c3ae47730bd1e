import { dirname, join } from "node:path";
import { type EnvironmentConfig, type Rspack, rspack } from "@rsbuild/core";
import { SHELL } from "poshak/internal/federation/release";
import { containerName, REMOTE_DEADLINE_MS } from "poshak/internal/federation/release-path";
import type { BuildPlan } from "./build-plan";
import { containerPlugin, hostPlugin } from "./federation-plugins";
import { SHELL_ENTRY, STYLES_CHUNK } from "./output-names";
import { trimRouterPlugin } from "./router";
import { scopeStylesPlugin } from "./styles/scope-plugin";

export const OLDEST_BROWSERS = ["chrome >= 90", "safari >= 15.4", "firefox >= 98"];

/** Hot reload crosses remotes only when all of them use the shell's refresh runtime. */
const REFRESH_RUNTIME = "__POSHAK_REFRESH_RUNTIME__";
const PUBLISH_REFRESH_RUNTIME = [
  'data:text/javascript,import runtime from "react-refresh/runtime"',
  "runtime.injectIntoGlobalHook(globalThis)",
  `globalThis.${REFRESH_RUNTIME} = runtime`,
].join(";");

export function browserEnvironment(plan: BuildPlan): EnvironmentConfig {
  const { part, release, development } = plan;
  const isShell = part.name === SHELL;
  const shellEntry = [
    ...(development ? [PUBLISH_REFRESH_RUNTIME] : []),
    join(part.root, "src/browser/start.tsx"),
  ];
  return {
    plugins: [!development && trimRouterPlugin(), !isShell && scopeStylesPlugin(part.name)],
    output: { target: "web", module: false, overrideBrowserslist: OLDEST_BROWSERS },
    // Otherwise rxjs gives its ES5 build, which is larger and brings helpers along.
    resolve: { conditionNames: ["es2015", "..."] },
    source: { entry: { [SHELL_ENTRY]: shellEntry } },
    tools: {
      rspack(config: Rspack.Configuration, { appendPlugins }): void {
        if (!isShell) config.entry = {};
        if (!isShell && development) {
          config.externals = { "react-refresh/runtime": `var ${REFRESH_RUNTIME}` };
          // That runtime knows components by module id, so ids must include the remote's folder.
          config.context = dirname(part.root);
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
          appendPlugins([
            compileWhileLoading(),
            new rspack.SubresourceIntegrityPlugin({ hashFuncNames: ["sha256"], htmlPlugin: false }),
          ]);
        }
      },
      cssExtract: { pluginOptions: { ignoreOrder: true } },
    },
  };
}

/** Chrome then compiles a script on another thread as it arrives, not in the tap that needs it. */
function compileWhileLoading(): Rspack.RspackPluginInstance {
  return new rspack.BannerPlugin({
    banner: "//# allFunctionsCalledOnLoad",
    raw: true,
    test: /\.js$/,
    // After the minifier, which drops comments.
    stage: rspack.Compilation.PROCESS_ASSETS_STAGE_OPTIMIZE_SIZE + 1,
  });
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
