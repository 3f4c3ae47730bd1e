import { chunks } from "../kernel/in-chunks";
import { Refusal } from "../kernel/refusal";
import type { Database } from "../kernel/tables";
import { knownUrl, type WantedPicture } from "./find-pictures";
import { type Findings, quoted } from "./findings";
import { rememberCopies } from "./picture-copies";

const AT_ONCE = 4;

/** Ways to copy a picture into the shop. Each gives its new address, or throws a `Refusal`. */
export interface PictureStore {
  fromFile?(name: string): Promise<string | undefined>;
  fromLink?(link: URL): Promise<string>;
  onStored?(done: number, total: number): void;
}

/** The address for each picture. One that cannot be copied stays a link or is left out, with a warning. */
export async function storePictures(
  db: Database,
  pictures: WantedPicture[],
  store: PictureStore,
  findings: Findings,
): Promise<Map<string, string>> {
  const urls = new Map<string, string>();
  const newCopies = new Map<string, string>();
  let done = 0;
  for (const group of chunks(pictures, AT_ONCE)) {
    const copies = await Promise.all(group.map((picture) => copyPicture(picture, store, findings)));
    for (const [index, picture] of group.entries()) {
      const copy = copies[index];
      if (copy && copy !== picture.copy) newCopies.set(picture.reference, copy);
      const url = copy ?? knownUrl(picture);
      if (url) urls.set(picture.reference, url);
    }
    done += group.length;
    if (copies.some(Boolean)) store.onStored?.(done, pictures.length);
  }
  await rememberCopies(db, newCopies);
  return urls;
}

async function copyPicture(
  { reference, row, file, link, copy }: WantedPicture,
  store: PictureStore,
  findings: Findings,
): Promise<string | undefined> {
  try {
    if (file) return await store.fromFile?.(file);
    return link && !copy ? await store.fromLink?.(link) : undefined;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const outcome = (copy && "stays as it was") ?? (link ? "stays a link" : "is left out");
    findings.warn(row, `The picture ${quoted(file ?? reference)} ${outcome}. ${error.message}`);
    return undefined;
  }
}
