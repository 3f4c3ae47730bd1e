import { folderStore } from "@poshak/storage/folder-store";
import type { ShopData } from "../kernel/context";
import { isDemoPhoto, photoKey } from "./photo-keys";
import { CONTENT_TYPES, fileName, PREVIEW, type Rendition, stagesOf } from "./renditions";
import { LOGO_FILE } from "./store-logo";

export interface PhotoFile {
  content: Buffer;
  type: string;
  cacheControl: string;
}

export const FOR_EVER = "public, max-age=31536000, immutable";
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
  const wanted = stagesOf(id)
    .flat()
    .find((rendition) => fileName(rendition) === file);
  if (!wanted) return null;

  const isDemo = isDemoPhoto(id);
  const files = isDemo ? folderStore(shop.demoDir) : shop.files;
  for (const choice of [wanted, ...standInsFor(id, wanted)]) {
    const content = await files.get(photoKey(id, fileName(choice)));
    if (!content) continue;
    // Photos from before there were previews get theirs when it is first wanted.
    if (wanted === PREVIEW && choice !== wanted && !isDemo) await queueQuickFiles(shop, id);
    const lifetime = choice === wanted ? FOR_EVER : UNTIL_ENCODED;
    const cacheControl = isDemo ? FOR_A_WEEK : lifetime;
    return { content, type: CONTENT_TYPES[choice.format], cacheControl };
  }
  return null;
}

async function queueQuickFiles({ db, now }: ShopData, photoId: string): Promise<void> {
  await db
    .insertInto("photoQueue")
    .values({ photoId, stage: 0, dueAt: now() })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/**
 * For a JPEG, the other JPEG. Then WebP, which every browser reads: the narrowest that is wide
 * enough, or else the widest.
 */
function standInsFor(id: string, wanted: Rendition): Rendition[] {
  const all = stagesOf(id).flat();
  const widths = all.filter(({ format }) => format === "webp");
  const wider = widths.filter(({ width }) => width >= wanted.width);
  const narrower = widths.filter(({ width }) => width < wanted.width).reverse();
  const webp = [...wider, ...narrower];
  const jpegs = all.filter((one) => one.format === "jpg" && one !== wanted);
  return wanted.format === "jpg" ? [...jpegs, ...webp] : webp;
}
