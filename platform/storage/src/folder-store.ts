import { randomUUID } from "node:crypto";
import { mkdir, open, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join, relative, sep } from "node:path";
import { checkedKey, type FileStore, isFileKey } from "./file-store";

export function folderStore(root: string): FileStore {
  const pathOf = (key: string): string => join(root, checkedKey(key));
  return {
    async put(key, content) {
      const path = pathOf(key);
      // The leading dot keeps a half-written file from being a valid key.
      const draft = join(dirname(path), `.${randomUUID()}`);
      await mkdir(dirname(path), { recursive: true });
      try {
        await writeFile(draft, content, { flush: true });
        await rename(draft, path);
        await syncFolder(dirname(path));
      } catch (error) {
        await rm(draft, { force: true });
        throw error;
      }
    },
    get: async (key) => readFile(pathOf(key)).catch(whenMissing(null)),
    async list(folder) {
      const path = folder === undefined ? root : pathOf(folder);
      const entries = await readdir(path, { recursive: true, withFileTypes: true }).catch(
        whenMissing([]),
      );
      return entries
        .filter((entry) => entry.isFile())
        .map((entry) => relative(root, join(entry.parentPath, entry.name)).split(sep).join("/"))
        .filter(isFileKey)
        .sort();
    },
    async names(folder) {
      const names = await readdir(pathOf(folder)).catch(whenMissing([]));
      return names.filter(isFileKey).sort();
    },
    delete: async (key) => rm(pathOf(key), { force: true }),
    remove: async (folder) => rm(pathOf(folder), { recursive: true, force: true }),
  };
}

/** Without this, a power cut can undo a rename. Windows cannot do it, and needs none. */
async function syncFolder(path: string): Promise<void> {
  if (process.platform === "win32") return;
  const folder = await open(path);
  await folder.sync().finally(() => folder.close());
}

function whenMissing<Value>(value: Value): (error: NodeJS.ErrnoException) => Value {
  return (error) => {
    if (["ENOENT", "ENOTDIR", "EISDIR"].includes(error.code ?? "")) return value;
    throw error;
  };
}
