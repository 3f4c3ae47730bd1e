import { basename, join } from "node:path";
import { MANIFEST_FILE } from "poshak/shared/contracts/release";
import { bundledParts, packageRoot } from "../package-paths";
import { bundleCommand } from "./bundle-command";
import { buildIfStale } from "./stamps";

// `pnpm build [part…]`: builds the command and every part, or the parts named, if they changed.
const wanted = process.argv.slice(2);

await buildIfStale({
  name: "poshak",
  output: join(packageRoot, "dist/poshak.js"),
  sources: [],
  build: bundleCommand,
});

for (const root of bundledParts()) {
  const name = basename(root);
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  await buildIfStale({
    name,
    output: join(root, "dist", MANIFEST_FILE),
    sources: [join(root, "src"), join(packageRoot, "platform/remote-kit/src")],
    async build() {
      const { buildPart } = await import("@poshak/remote-kit/build-part");
      return (await buildPart(root)).inputs;
    },
  });
}
