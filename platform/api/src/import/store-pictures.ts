import { chunks } from "../core/in-chunks";
import { Refusal } from "../core/refusal";
import { linkedUrl, type WantedPicture } from "./find-pictures";
import { type Findings, quoted } from "./findings";

const AT_ONCE = 4;

/** Ways to copy a picture into the shop. Each gives its new address, or throws a `Refusal`. */
export interface PictureStore {
  fromFile?(name: string): Promise<string | undefined>;
  fromLink?(link: URL): Promise<string>;
  onStored?(done: number, total: number): void;
}

/** The address for each picture. One that cannot be copied stays a link or is left out, with a warning. */
export async function storePictures(
  pictures: WantedPicture[],
  store: PictureStore,
  findings: Findings,
): Promise<Map<string, string>> {
  const urls = new Map<string, string>();
  let done = 0;
  for (const group of chunks(pictures, AT_ONCE)) {
    const copies = await Promise.all(group.map((picture) => copy(picture, store, findings)));
    for (const [index, picture] of group.entries()) {
      const url = copies[index] ?? linkedUrl(picture);
      if (url) urls.set(picture.reference, url);
    }
    done += group.length;
    if (copies.some(Boolean)) store.onStored?.(done, pictures.length);
  }
  return urls;
}

async function copy(
  { reference, row, file, link }: WantedPicture,
  store: PictureStore,
  findings: Findings,
): Promise<string | undefined> {
  try {
    return await (file ? store.fromFile?.(file) : link && store.fromLink?.(link));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const outcome = link ? "stays a link" : "is left out";
    findings.warn(row, `The picture ${quoted(file ?? reference)} ${outcome}. ${error.message}`);
    return undefined;
  }
}
