import { existsSync } from "node:fs";
import { join } from "node:path";
import type { RsbuildPlugin } from "@rsbuild/core";
import { SANDBOX_FILE } from "poshak/internal/federation/release-path";
import { bundleInlineScript } from "./inline-script";

/** Makes one document of a remote's `src/sandbox.ts`, if it has that file. */
export function sandboxPlugin(root: string): RsbuildPlugin {
  const entry = join(root, "src/sandbox.ts");
  return {
    name: "poshak:sandbox",
    setup(api): void {
      const when = { stage: "additional" as const, environments: ["browser"] };
      api.processAssets(when, async ({ compilation, sources }) => {
        if (!existsSync(entry)) return;
        const script = await bundleInlineScript(entry, (file) =>
          compilation.fileDependencies.add(file),
        );
        compilation.emitAsset(SANDBOX_FILE, new sources.RawSource(documentOf(script)));
      });
    },
  };
}

/** It does nothing outside a sandbox, as when a development server's copy is opened by itself. */
function documentOf(script: string): string {
  return `<!doctype html><meta charset="utf-8"><body><script>if(origin==="null"){${script}}</script>`;
}
