import { join } from "node:path";
import type { RsbuildPlugin } from "@rsbuild/core";
import { STYLES_CHUNK } from "../output-names";
import { packageRoot } from "../package-root";
import { finishStyles } from "./scope-sheet";

const LOADER = join(packageRoot, "dist/scope-loader.js");
const STYLES = `${STYLES_CHUNK}.css`;

/** Keeps a remote's plain style sheets, in whatever language they are written, to its own areas. */
export function scopeStylesPlugin(part: string): RsbuildPlugin {
  return {
    name: "poshak:scope-styles",
    setup(api): void {
      api.modifyBundlerChain({
        // After the plugins that add a language, and with it a rule.
        order: "post",
        handler(chain, { CHAIN_ID: { USE } }) {
          const rules = chain.module.rules.values().flatMap((rule) => rule.oneOfs.values());
          for (const rule of rules.filter(({ uses }) => uses.has(USE.MINI_CSS_EXTRACT))) {
            // Loaders run from last to first, so this one sees finished CSS.
            rule.use("poshak-scope").after(USE.CSS).loader(LOADER).options({ part });
            const options = rule.use(USE.CSS).get("options") as { importLoaders: number };
            rule.use(USE.CSS).options({ ...options, importLoaders: options.importLoaders + 1 });
          }
        },
      });
      api.processAssets({ stage: "optimize" }, async ({ assets, compilation, sources }) => {
        const css = assets[STYLES]?.source().toString();
        if (!css) return;
        compilation.updateAsset(STYLES, new sources.RawSource(await finishStyles(css, part)));
      });
    },
  };
}
