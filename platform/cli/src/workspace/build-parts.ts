import { basename, join } from "node:path";
import type { BuildOptions } from "@poshak/remote-kit/build-part";
import { MANIFEST_FILE, SHELL } from "poshak/internal/federation/release";
import { bundledParts, developmentShell, packageRoot } from "../package-paths";
import { buildIfStale, type Target } from "./stamps";

function partTarget(name: string, root: string, options: BuildOptions = {}): Target {
  return {
    name,
    output: join(options.outDir ?? join(root, "dist"), MANIFEST_FILE),
    sources: [join(root, "src"), join(packageRoot, "platform/remote-kit/src")],
    async build() {
      const { buildPart } = await import("@poshak/remote-kit/build-part");
      return (await buildPart(root, options)).inputs;
    },
  };
}

const parts = [
  ...bundledParts().map((root) => partTarget(basename(root), root)),
  partTarget("development-shell", join(packageRoot, SHELL), {
    ...developmentShell,
    development: true,
  }),
];

// `pnpm build [part…]` builds every part, or the parts named, if they changed. It runs
// from `dist`, because tsx would rewrite functions that rspack copies into its output as text.
const wanted = process.argv.slice(2);
for (const part of parts) {
  if (wanted.length === 0 || wanted.includes(part.name)) await buildIfStale(part);
}
