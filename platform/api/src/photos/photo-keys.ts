import { createHash } from "node:crypto";

/** Equal files get one id, so storing or importing a photo again changes nothing. */
export function contentId(bytes: Uint8Array): string {
  return createHash("sha256").update(bytes).digest("hex").slice(0, 24);
}

export function photoFolder(id: string): string {
  return `photos/${id}`;
}

/** The key in the file store, which is also the path of the file's URL. */
export function photoKey(id: string, file: string): string {
  return `${photoFolder(id)}/${file}`;
}
