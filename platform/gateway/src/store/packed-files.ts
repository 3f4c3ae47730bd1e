import type { Manifest } from "poshak/internal/federation/release";
import type { Build } from "../release";

/*
 * A release is stored as one object, its files end to end in the order of their names. It is
 * therefore written in one atomic step, and the manifest's sizes say where each file lies.
 */

export function packFiles({ manifest, files }: Build): Buffer {
  return Buffer.concat(sizesOf(manifest).flatMap(([name]) => files.get(name) ?? []));
}

export function unpackFiles(manifest: Manifest, packed: Buffer): Map<string, Buffer> {
  const files = new Map<string, Buffer>();
  let offset = 0;
  for (const [name, bytes] of sizesOf(manifest)) {
    files.set(name, packed.subarray(offset, offset + bytes));
    offset += bytes;
  }
  return files;
}

function sizesOf({ files }: Manifest): [name: string, bytes: number][] {
  return Object.entries(files)
    .map(([name, { bytes }]): [string, number] => [name, bytes])
    .sort(([a], [b]) => (a < b ? -1 : 1));
}
