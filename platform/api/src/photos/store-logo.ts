import type { ShopData } from "../kernel/context";
import { keepPhoto } from "./keep-photo";
import { contentId, photoKey } from "./photo-keys";
import { readImage } from "./read-image";

/** PNG, because a logo also appears in e-mail. */
export const LOGO_FILE = "logo.png";

/** Stores a logo with its own shape and transparency. It is refused as a photo would be. */
export async function storeLogo(shop: ShopData, bytes: Uint8Array): Promise<string> {
  const logo = await readImage(bytes, (image) =>
    image
      .resize(640, 240, { fit: "inside", withoutEnlargement: true })
      .png({ palette: true, effort: 4 })
      .toBuffer(),
  );
  const id = contentId(bytes);
  await keepPhoto(shop, id);
  const key = photoKey(id, LOGO_FILE);
  await shop.files.put(key, logo);
  return `/${key}`;
}
