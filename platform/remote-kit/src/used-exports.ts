import type { RsbuildPlugin, Rspack } from "@rsbuild/core";
import { isSingleton } from "./singletons";

export type ExportsByModule = Record<string, string[]>;

/** Reports, after each browser compilation, which exports of the singletons the code imports. */
export function usedExportsPlugin(report: (used: ExportsByModule) => void): RsbuildPlugin {
  return {
    name: "poshak:used-exports",
    setup(api) {
      api.modifyRspackConfig((_config, { environment, appendPlugins }) => {
        if (environment.name !== "browser") return;
        appendPlugins((compiler: Rspack.Compiler) => {
          compiler.hooks.thisCompilation.tap("poshak", (compilation) => {
            compilation.hooks.finishModules.tap("poshak", () => report(usedExports(compilation)));
          });
        });
      });
    },
  };
}

function usedExports({ modules, moduleGraph }: Rspack.Compilation): ExportsByModule {
  const used = new Map<string, Set<string>>();
  for (const module of modules) {
    if (module.type !== "consume-shared-module") continue;
    for (const { dependency } of moduleGraph.getIncomingConnections(module)) {
      const { request, ids } = dependency;
      if (!request || !isSingleton(request)) continue;
      const names = used.get(request) ?? new Set();
      used.set(request, names);
      // `default` is the whole module, so what matters is the member read from it.
      const name = ids?.find((id) => id !== "default");
      if (name) names.add(name);
    }
  }
  return Object.fromEntries(
    [...used].sort().map(([request, names]) => [request, [...names].sort()]),
  );
}
