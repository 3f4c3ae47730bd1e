import { promisify } from "node:util";
import { gunzip } from "node:zlib";
import { MANIFEST_FILE } from "poshak/internal/federation/release";
import { Parser, type ReadEntry } from "tar";
import { MAX_BUILD_BYTES } from "../deploy/contract";
import { invalidBuild, messageOf, ReleaseRefusal } from "../refusal";
import type { Build } from "../release";
import { checkPath, parseManifest } from "./parse-manifest";

export function oversizedUpload(): ReleaseRefusal {
  const message = `The upload is too large: a build may have ${MAX_BUILD_BYTES / 1e6} MB.`;
  return new ReleaseRefusal(413, "too-large", message);
}

/** Reads a gzipped tar of a build folder, in memory: no path in it ever reaches a disk. */
export async function readArchive(archive: Buffer): Promise<Build> {
  const files = await readEntries(await unzip(archive));
  const manifest = files.get(MANIFEST_FILE);
  if (!manifest) throw invalidBuild(`The upload has no ${MANIFEST_FILE}.`);
  files.delete(MANIFEST_FILE);
  return { manifest: parseManifest(manifest), files };
}

async function unzip(archive: Buffer): Promise<Buffer> {
  try {
    return await promisify(gunzip)(archive, { maxOutputLength: MAX_BUILD_BYTES });
  } catch (error) {
    throw error instanceof RangeError ? oversizedUpload() : damaged(error);
  }
}

function readEntries(tar: Buffer): Promise<Map<string, Buffer>> {
  const files = new Map<string, Buffer>();
  let bytes = 0;

  function readEntry(entry: ReadEntry): void {
    if (entry.type === "Directory") return void entry.resume();
    const path = entry.path.replace(/^\.\//, "");
    checkPath(path);
    if (entry.type !== "File") throw invalidBuild(`${path} is a ${entry.type}, not a file.`);
    bytes += entry.size;
    if (bytes > MAX_BUILD_BYTES) throw oversizedUpload();
    const chunks: Buffer[] = [];
    entry.on("end", () => files.set(path, Buffer.concat(chunks)));
    entry.on("data", (chunk: Buffer) => chunks.push(chunk));
  }

  return new Promise((resolve, reject) => {
    const parser = new Parser({ strict: true });
    parser.on("entry", (entry: ReadEntry) => {
      try {
        readEntry(entry);
      } catch (error) {
        reject(error);
        parser.abort(error as Error);
      }
    });
    parser.on("error", (error: unknown) => reject(damaged(error)));
    parser.on("end", () => resolve(files));
    parser.end(tar);
  });
}

function damaged(error: unknown): ReleaseRefusal {
  return invalidBuild(`The upload is truncated or is not a gzipped tar (${messageOf(error)}).`);
}
