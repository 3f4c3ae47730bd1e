import { createHash } from "node:crypto";
import type { BuildFiles } from "./build-files";

const HASH_FUNCTIONS = ["sha256", "sha384", "sha512"];

/** An entry that was built with subresource integrity holds the file's hash, which changes too. */
export function rewriteFile(files: BuildFiles, file: string, text: string, entry: string): void {
  const before = files.get(file) ?? "";
  files.set(file, Buffer.from(text));
  let script = String(files.get(entry));
  for (const algorithm of HASH_FUNCTIONS) {
    script = script.replaceAll(hashOf(before, algorithm), hashOf(text, algorithm));
  }
  files.set(entry, Buffer.from(script));
}

function hashOf(content: Buffer | string, algorithm: string): string {
  return createHash(algorithm).update(content).digest("base64");
}
