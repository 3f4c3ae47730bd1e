import { readFileSync } from "node:fs";
import type { Rspack } from "@rsbuild/core";
import { REACT_DOM_FACADE, ROUTER_FACADE } from "./facades";
import { isSingleton } from "./singletons";

/** What the build learns of a view from all that it imports. */
export interface ViewTraits {
  /** The names of the slots that it offers. */
  offers: string[];
  /** It has no state, effect or handler, so its markup from the server is all there is to it. */
  onlyShows: boolean;
}

const FACADES = [REACT_DOM_FACADE, ROUTER_FACADE];
const SLOT_MODULE = "poshak/shared/runtime/slot";
/** The attributes before `name` may hold arrows, and so a `>`. */
const SLOT_NAME = /<Slot\s(?:=>|[^>])*?(?<![\w-])name=\{?["'`]([\w-]+)["'`]/g;
const HANDLER = /\b(on[A-Z]\w*|ref|action|formAction)=\{|\bon[A-Z]\w*\s*[:,}(]/;
/** The shared exports with which a view can neither change nor hear anything. */
const INERT = new Set([
  ...["jsx", "jsxs", "Fragment", "createElement", "forwardRef", "memo"],
  ...["createContext", "useContext", "useId", "useMemo"],
  ...["Link", "usePage", "usePartMessages"],
]);

/** Reads the traits of the module in `file`, while the compilation still has its imports. */
export function readView(compilation: Rspack.Compilation, file: string): ViewTraits {
  const { modules, moduleGraph } = compilation;
  const reached = new Set([...modules].filter((module) => fileOf(module) === file));
  const offers = new Set<string>();
  let onlyShows = reached.size > 0;

  for (const module of reached) {
    const path = fileOf(module) ?? "";
    const isSource = /\.[jt]sx?$/.test(path) && !isLibrary(path);
    const source = isSource ? readFileSync(path, "utf8") : "";
    if (HANDLER.test(source)) onlyShows = false;
    for (const { dependency, module: imported } of moduleGraph.getOutgoingConnections(module)) {
      const { request = "", ids } = dependency;
      if (request === SLOT_MODULE) {
        for (const [, name = ""] of source.matchAll(SLOT_NAME)) offers.add(name);
      }
      const name = ids?.find((id) => id !== "default");
      if (isSingleton(request) || FACADES.includes(fileOf(imported) ?? "")) {
        if (name && !INERT.has(name)) onlyShows = false;
      } else if (imported) reached.add(imported);
    }
  }
  return { offers: [...offers].sort(), onlyShows };
}

function fileOf(module: Rspack.Module | null): string | undefined {
  return (module as Rspack.NormalModule | null)?.resourceResolveData?.path;
}

/** Installed code, other than the design system, which is published as source. */
function isLibrary(path: string): boolean {
  return /node_modules[/\\]/.test(path) && !/\.tsx?$/.test(path);
}
