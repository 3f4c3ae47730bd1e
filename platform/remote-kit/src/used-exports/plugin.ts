import { relative } from "node:path";
import { type RsbuildPlugin, type Rspack, rspack } from "@rsbuild/core";
import { WHOLE_MODULES } from "poshak/internal/federation/libraries";
import { isBehindFacade, REACT_DOM_FACADE, ROUTER_FACADE } from "../facades";
import { neededFromShell, routerFault } from "../router";
import { isSingleton } from "../singletons";
import { HiddenReads, isEsmImport } from "./hidden-reads";

export type ExportsByModule = Record<string, string[]>;

interface Import {
  library: string;
  /** Undefined where the module is imported as a whole. */
  name: string | undefined;
  importer: string;
  /** The module goes where the build cannot follow it. */
  unreadable?: boolean;
}

/** The import statement itself, beside which the bundler lists each use of what it binds. */
const BARE_IMPORT = "esm import";

const LIBRARY_BEHIND = new Map([
  [REACT_DOM_FACADE, "react-dom"],
  [ROUTER_FACADE, "react-router-dom"],
]);

/**
 * Reports, after each browser compilation, which of the shell's exports the code needs. An import
 * that can never work fails the compilation.
 */
export function usedExportsPlugin(report: (used: ExportsByModule) => void): RsbuildPlugin {
  return {
    name: "poshak:used-exports",
    setup(api) {
      api.modifyRspackConfig((_config, { environment, appendPlugins }) => {
        if (environment.name !== "browser") return;
        appendPlugins((compiler: Rspack.Compiler) => {
          compiler.hooks.thisCompilation.tap("poshak", (compilation) => {
            compilation.hooks.finishModules.tap("poshak", () => {
              const imports = sharedImports(compilation);
              for (const fault of faultsOf(imports, api.context.rootPath)) {
                compilation.errors.push(new rspack.WebpackError(fault));
              }
              for (const warning of warningsOf(imports, api.context.rootPath)) {
                compilation.warnings.push(new rspack.WebpackError(warning));
              }
              report(neededExports(imports));
            });
          });
        });
      });
    },
  };
}

function sharedImports({ modules, moduleGraph }: Rspack.Compilation): Import[] {
  const hidden = new HiddenReads(moduleGraph);
  return [...modules].flatMap((module) => {
    const behind = LIBRARY_BEHIND.get(fileOf(module));
    if (!behind && module.type !== "consume-shared-module") return [];
    return moduleGraph.getIncomingConnections(module).flatMap(({ dependency, originModule }) => {
      const { request = "", ids = [], type } = dependency;
      const library = behind ?? request;
      const importer = fileOf(originModule);
      if (!originModule || !isSingleton(library) || isBehindFacade(importer)) return [];
      const known: Import = { library, name: exportIn(ids), importer };
      if (known.name || type === BARE_IMPORT || !isEsmImport(dependency)) return known;
      // Libraries probe React for exports that it may lack, and do without them.
      if (isInstalled(importer) && isWhole(library)) return known;
      const found = hidden.of(originModule, request).map(({ path, reader }) => {
        const name = exportIn(path);
        return { library, name, importer: fileOf(reader), unreadable: !name };
      });
      return [known, ...found];
    });
  });
}

/** `default` is the whole module, so what matters is the member read from it. */
function exportIn(path: string[]): string | undefined {
  return path.find((id) => id !== "default");
}

function isWhole(library: string): boolean {
  return WHOLE_MODULES.some((one) => one === library);
}

function isInstalled(file: string): boolean {
  return file.includes("node_modules");
}

function warningsOf(imports: Import[], root: string): Set<string> {
  const warnings = imports.flatMap(({ library, importer, unreadable }) => {
    const file = relative(root, importer);
    if (!unreadable || isWhole(library) || isInstalled(file)) return [];
    return `${file} uses "${library}" as a whole, so the gate cannot check that the shell provides what it needs. Name each export where the module is imported.`;
  });
  return new Set(warnings);
}

function fileOf(module: Rspack.Module | null): string {
  return module?.nameForCondition() ?? "";
}

/** A library may import what it calls only under another router, so only the remote's code counts. */
function faultsOf(imports: Import[], root: string): Set<string> {
  const faults = imports.flatMap(({ library, name, importer }) => {
    const file = relative(root, importer);
    if (library !== "react-router-dom" || !name || isInstalled(file)) return [];
    const fault = routerFault(name);
    return fault ? `${file}: ${fault}` : [];
  });
  return new Set(faults);
}

function neededExports(imports: Import[]): ExportsByModule {
  const used = new Map<string, string[]>();
  for (const { library, name } of imports) {
    const names = used.get(library) ?? [];
    used.set(library, names);
    if (name) names.push(...(library === "react-router-dom" ? neededFromShell(name) : [name]));
  }
  return Object.fromEntries(
    [...used].sort().map(([library, names]) => [library, [...new Set(names)].sort()]),
  );
}
