import { createHash, randomBytes } from "node:crypto";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import { MANIFEST_FILE, type Manifest } from "poshak/internal/federation/release";
import { containerName } from "poshak/internal/federation/release-path";

/** Up to a tenth larger than a real build's copies, which counts against the gate's budgets. */
const QUICK_BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } };

export interface Edits {
  /** Given each script, style sheet and the server bundle. */
  code?(text: string, file: string): string;
  manifest?(manifest: Manifest): Partial<Manifest>;
}

export interface DerivedRelease {
  folder: string;
  release: string;
}

/** Makes another working release out of a build, inside `parent`, without the cost of a bundler. */
export async function deriveRelease(
  build: string,
  parent: string,
  edits: Edits = {},
): Promise<DerivedRelease> {
  const source: Manifest = JSON.parse(await readFile(join(build, MANIFEST_FILE), "utf8"));
  const release = `derived-${randomBytes(4).toString("hex")}`;
  const folder = join(parent, release);
  const files: Manifest["files"] = {};
  const renames = new Map([
    [source.release, release],
    [containerName(source.name, source.release), containerName(source.name, release)],
  ]);

  async function write(file: string, content: Buffer): Promise<void> {
    await mkdir(dirname(join(folder, file)), { recursive: true });
    await writeFile(join(folder, file), content);
    files[file] = { integrity: integrityOf(content), bytes: content.length };
  }

  // The entry goes last, since it holds the hashes of the chunks.
  const others = Object.keys(source.files).filter((file) => file !== source.entry);
  for (const file of [...others, source.entry].filter((one) => !/\.(br|gz)$/.test(one))) {
    const original = await readFile(join(build, file));
    let content = original;
    if (/\.(c?js|css)$/.test(file)) {
      const text = [...renames].reduce(
        (code, [from, to]) => code.replaceAll(from, to),
        String(original),
      );
      content = Buffer.from(edits.code?.(text, file) ?? text);
      renames.set(integrityOf(original), integrityOf(content));
    }
    await write(file, content);
    if (source.files[`${file}.br`])
      await write(`${file}.br`, brotliCompressSync(content, QUICK_BROTLI));
    if (source.files[`${file}.gz`]) await write(`${file}.gz`, gzipSync(content));
  }
  const manifest = { ...source, release, files, ...edits.manifest?.(source) };
  await writeFile(join(folder, MANIFEST_FILE), JSON.stringify(manifest));
  return { folder, release };
}

function integrityOf(content: Buffer): string {
  return `sha256-${createHash("sha256").update(content).digest("base64")}`;
}
