import { basename, join } from "node:path";
import type { BuildOptions } from "@poshak/remote-kit/build-part";
import { MANIFEST_FILE, SHELL } from "poshak/shared/contracts/release";
import { bundledParts, developmentShell, packageRoot } from "../package-paths";
import { bundleCommand } from "./bundle-command";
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

// `pnpm build [part…]` builds the command and every part, or the parts named, if they changed.
const wanted = process.argv.slice(2);
await buildIfStale({
  name: "poshak",
  output: join(packageRoot, "dist/poshak.js"),
  sources: [],
  build: bundleCommand,
});
for (const part of parts) {
  if (wanted.length === 0 || wanted.includes(part.name)) await buildIfStale(part);
}
