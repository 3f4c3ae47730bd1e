import { readdir, readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { MAX_PHOTO_BYTES } from "poshak/shared/contracts/photos";
import { Refusal } from "../kernel/refusal";
import { tooManyBytes } from "../photos/read-image";

const PICTURE_FILE = /\.(?:jpe?g|png|webp|avif|gif|tiff?|heic)$/i;
const DOWNLOAD_TIMEOUT_MS = 30_000;

/** The pictures in a folder and below it. A catalogue can name these and no other file. */
export async function listPictureFolder(folder: string): Promise<string[]> {
  const paths = await readdir(folder, { recursive: true });
  return paths.filter((path) => PICTURE_FILE.test(path));
}

export async function readPictureFile(folder: string, name: string): Promise<Buffer> {
  const path = join(folder, name);
  const unreadable = (): never => {
    throw unavailable("It could not be read.");
  };
  if ((await stat(path).catch(unreadable)).size > MAX_PHOTO_BYTES) throw tooManyBytes();
  return readFile(path).catch(unreadable);
}

/** For the command line only: the shop's server never fetches an address that a file gives it. */
export async function downloadPicture(link: URL): Promise<Buffer> {
  try {
    const reply = await fetch(link, { signal: AbortSignal.timeout(DOWNLOAD_TIMEOUT_MS) });
    if (!reply.ok || !reply.body) {
      await reply.body?.cancel();
      throw unavailable(`Its server answered ${reply.status}.`);
    }
    const parts: Uint8Array[] = [];
    let size = 0;
    for await (const part of reply.body) {
      size += part.length;
      if (size > MAX_PHOTO_BYTES) throw tooManyBytes();
      parts.push(part);
    }
    return Buffer.concat(parts);
  } catch (error) {
    throw error instanceof Refusal ? error : unavailable("Its server did not answer.");
  }
}

function unavailable(message: string): Refusal {
  return new Refusal("picture-unavailable", message);
}
