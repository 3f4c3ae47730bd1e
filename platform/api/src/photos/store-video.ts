import type { ShopData } from "../kernel/context";
import { Refusal } from "../kernel/refusal";
import { keepPhoto } from "./keep-photo";
import { contentId, photoKey } from "./photo-keys";

/** A video lies among the photos, so that upkeep and backups treat it as one. */
export const VIDEO_FILE = "video.mp4";

const HEADER_BYTES = 8;
/** Where phones write the place at which they filmed. */
const PRIVATE_BOXES = ["udta", "meta"];

interface Box {
  type: string;
  /** A view of the file, from the box's header on. */
  bytes: Buffer;
}

/** Stores an H.264 video, less its location data, and resolves to its URL. */
export async function storeVideo(shop: ShopData, upload: Buffer): Promise<string> {
  if (upload.toString("latin1", 4, 8) !== "ftyp") throw unplayable("The file is not an MP4 video.");
  const file = Buffer.from(upload);
  const boxes = boxesIn(file);
  const movie = boxes.find(({ type }) => type === "moov");
  if (!movie || !boxes.some(({ type }) => type === "mdat")) throw damaged();
  if (!movie.bytes.includes("avcC")) {
    throw unplayable(
      "Many phones could not play this video. Save it as H.264, which an iPhone calls “Most Compatible”.",
    );
  }
  blankPrivateBoxes(boxes);

  const id = contentId(file);
  await keepPhoto(shop, id);
  const key = photoKey(id, VIDEO_FILE);
  await shop.files.put(key, file);
  return `/${key}`;
}

/** Each becomes padding of the same length, because the file points into itself by offsets. */
function blankPrivateBoxes(boxes: Box[], containers = ["moov", "trak"]): void {
  const [container, ...deeper] = containers;
  for (const { type, bytes } of boxes) {
    if (PRIVATE_BOXES.includes(type)) {
      bytes.fill(0).writeUInt32BE(bytes.length);
      bytes.write("free", 4, "latin1");
    }
    if (type === container) blankPrivateBoxes(boxesIn(bytes.subarray(HEADER_BYTES)), deeper);
  }
}

/** A box states its length. There 0 stands for the rest of the file, and 1 for a longer field. */
function boxesIn(bytes: Buffer): Box[] {
  const boxes: Box[] = [];
  for (let rest = bytes; rest.length >= HEADER_BYTES; ) {
    const stated = rest.readUInt32BE() || rest.length;
    const length = stated === 1 && rest.length >= 16 ? Number(rest.readBigUInt64BE(8)) : stated;
    if (length < HEADER_BYTES || length > rest.length || boxes.length > 10_000) throw damaged();
    boxes.push({ type: rest.toString("latin1", 4, 8), bytes: rest.subarray(0, length) });
    rest = rest.subarray(length);
  }
  return boxes;
}

function damaged(): Refusal {
  return unplayable("The video is damaged or incomplete.");
}

function unplayable(message: string): Refusal {
  return new Refusal("unplayable-video", message, { status: 400 });
}
