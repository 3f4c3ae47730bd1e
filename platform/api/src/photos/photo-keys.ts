import { createHash } from "node:crypto";
import type { Crop } from "@poshak/admin-contracts/photo-crop";

export const PHOTO_ID: RegExp = /^[a-z0-9-]{1,100}$/;
export const DEMO_PREFIX = "demo-";
export const PHOTOS_FOLDER = "photos";
export const ORIGINALS_FOLDER = "originals";

/** Equal files get one id, so storing or importing a photo again changes nothing. */
export function contentId(bytes: Uint8Array): string {
  return createHash("sha256").update(bytes).digest("hex").slice(0, 24);
}

/** An address is cached for ever, so each framing has its own. It does not reveal its source's. */
export function framingId(sourceId: string, { left, top, size }: Crop): string {
  return contentId(Buffer.from([sourceId, left, top, size].join()));
}

/** The file as it came, location data and all. It is outside `photos`, and no route serves it. */
export function originalKey(wholeId: string): string {
  return `${ORIGINALS_FOLDER}/${wholeId}`;
}

export function photoFolder(id: string): string {
  return `${PHOTOS_FOLDER}/${id}`;
}

/** The key in the file store, which is also the path of the file's URL. */
export function photoKey(id: string, file: string): string {
  return `${photoFolder(id)}/${file}`;
}

/** Demo pictures are served from the package, so that a new shop copies and encodes nothing. */
export function isDemoPhoto(id: string): boolean {
  return id.startsWith(DEMO_PREFIX);
}
