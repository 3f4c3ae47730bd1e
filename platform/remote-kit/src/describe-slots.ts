import { join } from "node:path";
import type { RsbuildPlugin, Rspack } from "@rsbuild/core";
import { type Manifest, SHELL } from "poshak/internal/federation/release";
import type { Part } from "./part";
import { readView, type ViewTraits } from "./read-view";

export type SlotFacts = Pick<Manifest, "fillings" | "offers">;

/** Reports, after each browser compilation, the slots that a part offers and how it fills others. */
export function slotsPlugin(part: Part, report: (facts: SlotFacts) => void): RsbuildPlugin {
  return {
    name: "poshak:slots",
    setup(api) {
      api.modifyRspackConfig((_config, { environment, appendPlugins }) => {
        if (environment.name !== "browser") return;
        appendPlugins((compiler: Rspack.Compiler) => {
          compiler.hooks.thisCompilation.tap("poshak", (compilation) => {
            compilation.hooks.finishModules.tap("poshak", () => report(factsOf(part, compilation)));
          });
        });
      });
    },
  };
}

function factsOf(part: Part, compilation: Rspack.Compilation): SlotFacts {
  const views = new Map<string, ViewTraits>(
    viewsOf(part).map(([folder, file]) => [folder, readView(compilation, file)]),
  );
  const offers = [...views].flatMap(([folder, view]) => {
    const names = [...view.offers, ...(part.computed ?? [])];
    return names.length > 0 ? [[folder, names]] : [];
  });
  const fillings = Object.entries(part.fillings).map(([slot, filling]) => {
    const load = filling.load ?? (views.get(`slots/${slot}`)?.onlyShows ? "never" : "seen");
    return [slot, { ...filling, load }];
  });
  return { fillings: Object.fromEntries(fillings), offers: Object.fromEntries(offers) };
}

function viewsOf({ name, root, exposed }: Part): [folder: string, file: string][] {
  if (name === SHELL) return [["app", join(root, "src/app/app.tsx")]];
  return exposed
    .filter((module) => module.name.endsWith("/view"))
    .map((module) => [module.name.replace(/\/view$/, ""), module.file]);
}
