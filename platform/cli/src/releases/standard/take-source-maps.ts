import { dirname, join, posix } from "node:path";
import { packSourceMap } from "@poshak/remote-kit/source-maps";
import { SOURCE_MAP_SUFFIX } from "poshak/internal/federation/release";
import type { BuildFiles } from "./build-files";
import { rewriteFile } from "./rewrite-file";

/** The last line of a script or a style sheet, which names its map or holds it. */
const MAP_COMMENT = /\/[/*][#@] sourceMappingURL=([^\s*"'`]+)(?: ?\*\/)?\s*$/;
const INLINE_MAP = /^data:[^,]*;base64,/;

/** Leaves each script's map in the form that the shop reads, and no trace of maps for browsers. */
export function takeSourceMaps(files: BuildFiles, entry: string, folder: string): void {
  const maps = new Map([...files].filter(([file]) => file.endsWith(".map")));
  for (const file of maps.keys()) files.delete(file);

  for (const file of [...files.keys()].filter((one) => /\.(m?js|css)$/.test(one))) {
    const text = String(files.get(file));
    const [, address = `${posix.basename(file)}.map`] = MAP_COMMENT.exec(text) ?? [];
    if (MAP_COMMENT.test(text)) rewriteFile(files, file, text.replace(MAP_COMMENT, ""), entry);
    if (file.endsWith(".css")) continue;

    const isInline = INLINE_MAP.test(address);
    const path = isInline ? file : posix.join(posix.dirname(file), address);
    const map = isInline
      ? Buffer.from(address.replace(INLINE_MAP, ""), "base64")
      : (maps.get(path) ?? maps.get(`${file}.map`));
    if (!map) continue;
    try {
      const packed = packSourceMap(String(map), dirname(join(folder, path)), join(folder, ".."));
      files.set(file + SOURCE_MAP_SUFFIX, packed);
    } catch {
      console.error(`The source map of ${file} cannot be read, so its errors will name no source.`);
    }
  }
}
