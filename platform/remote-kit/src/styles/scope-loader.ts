import type { Rspack } from "@rsbuild/core";
import { scopeSheet } from "./scope-sheet";

const CSS_MODULE = /\.module\.\w+$/i;

export default function scopeLoader(
  this: Rspack.LoaderContext<{ part: string }>,
  css: string,
): string {
  return CSS_MODULE.test(this.resourcePath) ? css : scopeSheet(css, this.getOptions().part);
}
