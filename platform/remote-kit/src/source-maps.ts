import { readdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname, join, relative, resolve, sep } from "node:path";
import { gzipSync } from "node:zlib";
import { decode, encode, type SourceMapSegment } from "@jridgewell/sourcemap-codec";
import { SOURCE_MAP_SUFFIX } from "poshak/internal/federation/release";
import * as z from "zod/mini";

/** Scripts do not name their maps, and maps hold none of the source's text. */
export const DEVTOOL = "hidden-nosources-source-map";

const mapSchema = z.object({
  sources: z.array(z.nullable(z.string())),
  mappings: z.string(),
});
/** Such as `webpack://loyalty/`, after which a path starts at the project. */
const BUNDLER_PREFIX = /^\w+:\/\/[^/]*\/(\.\/)?/;

/** Replaces each map that the bundler wrote with the form that a release holds. */
export async function packSourceMaps(outDir: string, root: string): Promise<void> {
  const names = await readdir(outDir, { recursive: true });
  for (const file of names.filter((one) => one.endsWith(".map")).map((one) => join(outDir, one))) {
    const packed = packSourceMap(await readFile(file, "utf8"), dirname(file), root);
    await writeFile(file.replace(/\.map$/, SOURCE_MAP_SUFFIX), packed);
    await rm(file);
  }
}

/**
 * Keeps the positions in the project's own files, by their paths from `root`. Libraries would make
 * it four times as large. Throws if `text` is not a source map.
 */
export function packSourceMap(text: string, mapFolder: string, root: string): Buffer {
  const map = mapSchema.parse(JSON.parse(text));
  const sources = map.sources.map((source) =>
    source && isOwnFile(source) ? pathOf(source, mapFolder, root) : null,
  );
  const isOwn = (segment?: SourceMapSegment): boolean => Boolean(sources[segment?.[1] ?? -1]);
  const lines = decode(map.mappings).map((line) =>
    line.flatMap((segment, index): SourceMapSegment[] => {
      if (isOwn(segment)) return [segment.slice(0, 4) as SourceMapSegment];
      // A bare column marks where the project's code ends.
      return isOwn(line[index - 1]) ? [[segment[0]]] : [];
    }),
  );
  return gzipSync(JSON.stringify({ version: 3, sources, names: [], mappings: encode(lines) }));
}

/** What the bundler generates has no file's name, or is named by its own escaped text. */
function isOwnFile(source: string): boolean {
  return /\.\w+(\?.*)?$/.test(source) && !/node_modules\/|data:|%3D/.test(source);
}

function pathOf(source: string, mapFolder: string, root: string): string {
  if (BUNDLER_PREFIX.test(source)) return source.replace(BUNDLER_PREFIX, "");
  return relative(root, resolve(mapFolder, source)).split(sep).join("/");
}
