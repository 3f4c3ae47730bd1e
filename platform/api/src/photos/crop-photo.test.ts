import { WHOLE } from "@poshak/admin-contracts/photo-crop";
import { expect, test } from "vitest";
import { fetchPicture, plainPicture } from "../../test/photos";
import { signIn } from "../../test/sign-in";
import { startApi } from "../../test/start-api";
import { contentId } from "./photo-keys";
import { storePhoto } from "./store-photo";

const TOP = { left: 250, top: 0, size: 500 };
const pathOf = (url) => `/api/v1/admin/photos/${url.split("/")[2]}`;

/** Upright it is 1000 × 2500: blue above, red below. The phone stored it sideways, with its place. */
async function phonePhoto() {
  const blue = await plainPicture(1250, 1000, "#00f").png().toBuffer();
  return plainPicture(2500, 1000)
    .composite([{ input: blue, left: 0, top: 0 }])
    .withExif({ IFD3: { GPSLatitudeRef: "N", GPSLatitude: "23/1 48/1 0/1" } })
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer();
}

async function openShop() {
  const api = await startApi();
  const staff = await signIn(api, "staff");
  const crop = async (url, area) => (await staff.post(`${pathOf(url)}/crops`, area)).json();
  const framing = async (url) => (await staff.get(pathOf(url))).json();
  return { api, crop, framing };
}

test("each crop is cut from the original, at an address of its own, and can be undone", async () => {
  const { api, crop, framing } = await openShop();
  const wholeUrl = await storePhoto(api, await phonePhoto());
  const top = (await crop(wholeUrl, TOP)).url;
  const bottom = (await crop(top, { ...TOP, top: 500 })).url;

  const seen = await Promise.all([wholeUrl, top, bottom].map((url) => fetchPicture(api, url)));
  expect(seen.map((one) => [one.width, one.colourAt(0.5, 0.1), one.colourAt(0.5, 0.9)])).toEqual([
    [1200, "#00f", "#f00"],
    [1000, "#00f", "#00f"],
    [1000, "#f00", "#f00"],
  ]);
  expect(seen.filter((one) => one.exif)).toEqual([]);
  expect(await framing(top)).toEqual({ wholeUrl, crop: TOP, fillSize: 500, hasOriginal: true });
  expect((await crop(bottom, TOP)).url).toBe(top);
  expect((await crop(bottom, WHOLE)).url).toBe(wholeUrl);
});

test("the original is kept byte for byte, apart from the files that are served", async () => {
  const { api } = await openShop();
  const photo = await phonePhoto();
  const url = await storePhoto(api, photo);
  const [key] = await api.files.list("originals");
  expect((await api.files.get(key)).equals(photo)).toBe(true);
  for (const path of [`/${key}`, url.replace("750.webp", "original")]) {
    expect((await api.app.inject(path)).statusCode).toBe(404);
  }
});

test("a photo stored with no original is cropped from what there is, until it is sent again", async () => {
  const { api, crop, framing } = await openShop();
  const photo = await phonePhoto();
  const wholeUrl = `/photos/${contentId(photo)}/750.webp`;
  const master = await plainPicture(400, 500).webp().toBuffer();
  await api.files.put(`photos/${contentId(photo)}/1200.webp`, master);

  const { url } = await crop(wholeUrl, TOP);
  expect((await fetchPicture(api, url)).width).toBe(200);
  expect(await framing(url)).toEqual({ wholeUrl, crop: TOP, fillSize: 1000, hasOriginal: false });
  expect((await framing(await storePhoto(api, photo))).hasOriginal).toBe(true);
  expect((await fetchPicture(api, wholeUrl)).width).toBe(400);
});

test("a crop that cannot be made is refused, and stores nothing", async () => {
  const { api, crop } = await openShop();
  const url = await storePhoto(api, await plainPicture(100, 250).png().toBuffer());
  expect((await crop(url, { ...TOP, left: 501 })).status).toBe(400);
  expect((await crop(url, { ...TOP, size: 0 })).status).toBe(400);
  expect((await crop(url, { left: 0, top: 0, size: 200 })).code).toBe("empty-crop");
  expect((await crop("/photos/unknown/750.webp", TOP)).status).toBe(404);
  expect(await api.files.list("photos")).toHaveLength(1);
});
