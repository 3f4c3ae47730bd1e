import { resolve } from "node:path";
import type { Plugin } from "vitest/config";

const DRAWING = `import { createElement } from "react";
export default (props) => createElement("svg", props);`;

/** Gives tests the names that the build gives a remote's code: aliases, constants and drawings. */
export function asBuiltPlugin(): Plugin {
  return {
    name: "poshak:as-built",
    enforce: "pre",
    async config({ root: cwd = process.cwd() }) {
      const { loadConfig } = await import("@rsbuild/core");
      const { content } = await loadConfig({ cwd, command: "build" });
      const alias = Object.entries(content.resolve?.alias ?? {}).map(([find, to]) => ({
        find,
        replacement: String(to).startsWith(".") ? resolve(cwd, String(to)) : String(to),
      }));
      return { define: content.source?.define ?? {}, resolve: { alias, tsconfigPaths: true } };
    },
    load: (id) => (id.endsWith(".svg?react") ? DRAWING : undefined),
  };
}
