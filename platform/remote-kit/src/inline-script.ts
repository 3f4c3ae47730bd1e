import { dirname } from "node:path";
import { promisify } from "node:util";
import { type RsbuildPlugin, type Rspack, rspack } from "@rsbuild/core";
import { OLDEST_BROWSERS } from "./browser-environment";

const OUTPUT = "inline.js";
/** Every document carries the script ahead of its first paint, and no cache keeps it. */
const MAX_BYTES = 10_000;
/** HTML's parser would end the element at the first, and may run past its end after the second. */
const BREAKS_ELEMENT = /<\/script|<!--/i;

/** Makes `import text from "./entry?inline-script"` give that entry, bundled for browsers. */
export function inlineScriptPlugin(): RsbuildPlugin {
  return {
    name: "poshak:inline-script",
    setup(api): void {
      api.transform({ resourceQuery: /^\?inline-script$/ }, async (module) => {
        const text = await bundleInlineScript(module.resourcePath, module.addDependency);
        return `export default ${JSON.stringify(text)};`;
      });
    },
  };
}

/** `onInput` hears of every file that was read, even by a build that fails, for watching. */
export async function bundleInlineScript(
  entry: string,
  onInput: (file: string) => void,
): Promise<string> {
  const compiler = rspack(configuration(entry));
  compiler.hooks.shouldEmit.tap("poshak:inline-script", () => false);
  try {
    const stats = await promisify(compiler.run.bind(compiler))();
    for (const file of stats?.compilation.fileDependencies ?? []) onInput(file);
    const text = stats?.compilation.getAsset(OUTPUT)?.source.source().toString();
    if (!text || stats?.hasErrors()) {
      throw new Error(`${entry} cannot be inlined. ${stats?.toString("errors-only")}`);
    }
    const bytes = Buffer.byteLength(text);
    if (bytes > MAX_BYTES) {
      throw new Error(
        `${entry} bundles to ${bytes} bytes. An inline script may have ${MAX_BYTES}.`,
      );
    }
    const [markup] = BREAKS_ELEMENT.exec(text) ?? [];
    if (markup) throw new Error(`${entry} holds "${markup}", which an inline script may not.`);
    return text;
  } finally {
    await promisify(compiler.close.bind(compiler))();
  }
}

/** The same in development: a script that runs once, before the page, has no use for hot reload. */
function configuration(entry: string): Rspack.Configuration {
  const options = { jsc: { parser: { syntax: "typescript" } }, env: { targets: OLDEST_BROWSERS } };
  return {
    mode: "production",
    context: dirname(entry),
    entry,
    target: `browserslist:${OLDEST_BROWSERS.join(",")}`,
    devtool: false,
    resolve: { extensions: [".ts", ".js"] },
    module: { rules: [{ test: /\.ts$/, loader: "builtin:swc-loader", options }] },
    output: { filename: OUTPUT, asyncChunks: false, iife: true, publicPath: "" },
  };
}
