import { createHash } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import { join, relative, sep } from "node:path";
import { MANIFEST_FILE, type Manifest } from "poshak/internal/federation/release";

export async function describeFiles(outDir: string): Promise<Manifest["files"]> {
  const files: Manifest["files"] = {};
  for (const entry of await readdir(outDir, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    const name = relative(outDir, path).split(sep).join("/");
    if (!entry.isFile() || name === MANIFEST_FILE) continue;
    const content = await readFile(path);
    const hash = createHash("sha256").update(content).digest("base64");
    files[name] = { integrity: `sha256-${hash}`, bytes: content.length };
  }
  return files;
}
