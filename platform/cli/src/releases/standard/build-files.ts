import { readdir, readFile } from "node:fs/promises";
import { join, relative, sep } from "node:path";

export type BuildFiles = Map<string, Buffer>;

/** Hidden files, the remote's stand-alone page, its build's statistics, and compressed copies. */
const LEFT_OUT = /(^|\/)\.|\.html$|^mf-stats\.json$|\.(br|gz)$/;

/** Sorted by name. */
export async function readBuildFiles(folder: string): Promise<BuildFiles> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const names = entries
    .filter((entry) => !entry.isDirectory())
    .map(({ parentPath, name }) => relative(folder, join(parentPath, name)).split(sep).join("/"))
    .filter((name) => !LEFT_OUT.test(name));
  const files: BuildFiles = new Map();
  for (const name of names.sort()) files.set(name, await readFile(join(folder, name)));
  return files;
}
