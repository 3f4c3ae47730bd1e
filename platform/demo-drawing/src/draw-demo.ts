import { mkdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { demoCatalogue } from "@poshak/api/demo/catalogue/demo-catalogue";
import type { DemoProduct } from "@poshak/api/demo/catalogue/demo-product";
import { demoPhotoId, VIEWS } from "@poshak/api/demo/demo-photos";
import { photoFolder } from "@poshak/api/photos/photo-keys";
import {
  encodeRendition,
  fileName,
  MASTER,
  PREVIEW,
  type Rendition,
} from "@poshak/api/photos/renditions";
import { PHOTO_WIDTHS } from "poshak/shared/contracts/photos";
import { drawClip } from "./draw-clip";
import { drawProduct } from "./draw-product";

const DEMO_DIR = join(import.meta.dirname, "../../api/demo");

/** To keep the package small, only the main picture has every width, AVIF and one JPEG. */
const MAIN: Rendition[] = [
  ...PHOTO_WIDTHS.map((width): Rendition => ({ width, format: "webp" })),
  { width: 400, format: "avif" },
  { width: 750, format: "avif" },
  PREVIEW,
];
const OTHER: Rendition[] = [
  { width: 200, format: "webp" },
  { width: 750, format: "webp" },
];

async function writePictures({ sku, colours }: DemoProduct): Promise<void> {
  for (const view of VIEWS) {
    const inColour = await drawProduct(sku, view, view === "front" ? MASTER.width : 900);
    for (const colour of colours) {
      const folder = join(DEMO_DIR, photoFolder(demoPhotoId(sku, colour, view)));
      const picture = await inColour(colour);
      await rm(folder, { recursive: true, force: true });
      await mkdir(folder, { recursive: true });
      for (const rendition of view === "front" ? MAIN : OTHER) {
        await writeFile(
          join(folder, fileName(rendition)),
          await encodeRendition(picture, rendition),
        );
      }
    }
  }
}

const names = process.argv.slice(2);
const isWanted = (name: string): boolean => names.length === 0 || names.includes(name);

for (const product of demoCatalogue.flatMap((category) => category.products)) {
  if (!isWanted(product.sku)) continue;
  await writePictures(product);
  console.log(`Drew ${product.sku}, ${product.name}`);
}
if (isWanted("clip")) await drawClip(DEMO_DIR);
