import { folderStore } from "@poshak/storage/folder-store";
import { PHOTO_WIDTHS } from "poshak/shared/contracts/photos";
import type { ShopData } from "../core/context";
import { isDemoPhoto } from "../demo/demo-photos";
import { photoKey } from "./photo-keys";
import { CONTENT_TYPES, ENCODING_STAGES, fileName, type Rendition } from "./renditions";
import { LOGO_FILE } from "./store-logo";

export interface PhotoFile {
  content: Buffer;
  type: string;
  cacheControl: string;
}

const FOR_EVER = "public, max-age=31536000, immutable";
const UNTIL_ENCODED = "public, max-age=10";
/** Demo pictures are named, not hashed, and an upgrade may redraw them. */
const FOR_A_WEEK = "public, max-age=604800";

/** The file that was asked for or, until that is encoded, the nearest there is. Encodes nothing. */
export async function findPhotoFile(
  shop: ShopData,
  id: string,
  file: string,
): Promise<PhotoFile | null> {
  if (file === LOGO_FILE) {
    const content = await shop.files.get(photoKey(id, file));
    return content && { content, type: "image/png", cacheControl: FOR_EVER };
  }
  const wanted = ENCODING_STAGES.flat().find((rendition) => fileName(rendition) === file);
  if (!wanted) return null;

  const isDemo = isDemoPhoto(id);
  const files = isDemo ? folderStore(shop.demoDir) : shop.files;
  for (const choice of [wanted, ...standInsFor(wanted)]) {
    const content = await files.get(photoKey(id, fileName(choice)));
    if (!content) continue;
    const lifetime = choice === wanted ? FOR_EVER : UNTIL_ENCODED;
    const cacheControl = isDemo ? FOR_A_WEEK : lifetime;
    return { content, type: CONTENT_TYPES[choice.format], cacheControl };
  }
  return null;
}

/** WebP, which every browser reads: the narrowest that is wide enough, or else the widest. */
function standInsFor(wanted: Rendition): Rendition[] {
  const wider = PHOTO_WIDTHS.filter((width) => width >= wanted.width);
  const narrower = PHOTO_WIDTHS.filter((width) => width < wanted.width).reverse();
  return [...wider, ...narrower].map((width) => ({ width, format: "webp" }));
}
