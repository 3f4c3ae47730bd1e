import { MAX_PHOTO_BYTES } from "poshak/shared/contracts/photos";
import sharp from "sharp";
import { expect, test } from "vitest";
import { fetchPicture, plainPicture } from "../../test/photos";
import { startApi } from "../../test/start-api";
import { storePhoto } from "./store-photo";

const svg = (width: number, height: number, markup: string) =>
  Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${markup}</svg>`,
  );

test("a phone photo taken sideways is stored upright, without its location", async () => {
  const api = await startApi();
  const leftHalfBlue = svg(500, 400, '<path d="M0 0H250V400H0Z" fill="#00f"/>');
  const photo = await plainPicture(500, 400)
    .composite([{ input: leftHalfBlue }])
    .withExif({ IFD3: { GPSLatitudeRef: "N", GPSLatitude: "23/1 48/1 0/1" } })
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer();
  expect((await sharp(photo).metadata()).exif).toBeDefined();

  const stored = await fetchPicture(api, await storePhoto(api, photo));
  expect([stored.width, stored.height]).toEqual([400, 500]);
  expect([stored.colourAt(0.5, 0.1), stored.colourAt(0.5, 0.9)]).toEqual(["#00f", "#f00"]);
  expect(stored.exif).toBeUndefined();
});

test("a wide cut-out gains a white ground and keeps its sleeves", async () => {
  const api = await startApi();
  const cutOut = sharp(svg(400, 300, '<path d="M0 100H400V200H0Z" fill="#00f"/>')).png();
  const stored = await fetchPicture(api, await storePhoto(api, await cutOut.toBuffer()));
  expect(stored).toMatchObject({ width: 400, height: 500, hasAlpha: false });
  expect([stored.colourAt(0.01, 0.5), stored.colourAt(0.5, 0.02)]).toEqual(["#00f", "#fff"]);
});

test("a tall photo with a scene behind it keeps its head and its hem", async () => {
  const api = await startApi();
  const headAndHem = '<path d="M300 0H600V100H300Z M300 1500H600V1600H300Z" fill="#0f0"/>';
  const wall = '<path d="M0 0H900V800H0Z" fill="#00f"/>';
  const scene = plainPicture(900, 1600).composite([{ input: svg(900, 1600, wall + headAndHem) }]);
  const stored = await fetchPicture(api, await storePhoto(api, await scene.jpeg().toBuffer()));
  expect([stored.width, stored.height]).toEqual([1200, 1500]);
  expect([stored.colourAt(0.5, 0.01), stored.colourAt(0.5, 0.99)]).toEqual(["#0f0", "#0f0"]);
  const margins = [stored.colourAt(0.01, 0.1), stored.colourAt(0.99, 0.9)];
  expect(margins, "the wall and the floor go on").toEqual(["#00f", "#f00"]);
});

test.each([
  ["large", plainPicture(3000, 4000).jpeg(), 1200],
  ["tiny", plainPicture(1, 1).png(), 1],
  ["very thin", plainPicture(3000, 1).png(), 1200],
  ["greyscale", plainPicture(80, 100).toColourspace("b-w").png(), 80],
  ["16-bit", plainPicture(80, 100).toColourspace("rgb16").png(), 80],
  ["CMYK", plainPicture(80, 100).toColourspace("cmyk").jpeg(), 80],
  ["GIF", plainPicture(80, 100).gif(), 80],
  ["AVIF", plainPicture(80, 100).avif({ effort: 0 }), 80],
])("a picture that is %s is stored, and never enlarged", async (_, picture, width) => {
  const api = await startApi();
  const url = await storePhoto(api, await picture.toBuffer());
  expect((await fetchPicture(api, url)).width).toBe(width);
});

test("storing a photo again gives the same URL and no second file", async () => {
  const api = await startApi();
  const photo = await plainPicture(80, 100).png().toBuffer();
  expect(await storePhoto(api, photo)).toBe(await storePhoto(api, photo));
  expect(await api.files.list("photos")).toHaveLength(1);
});

async function jpegClaiming(side: number) {
  const jpeg = await plainPicture(16, 16).jpeg().toBuffer();
  const frameHeader = jpeg.indexOf(Buffer.from([0xff, 0xc0]));
  jpeg.writeUint16BE(side, frameHeader + 5);
  jpeg.writeUint16BE(side, frameHeader + 7);
  return jpeg;
}
/** A grey square, in the format that iPhones take photos in. */
const HEIC = `
AAAAHGZ0eXBoZWljAAAAAG1pZjFoZWljbWlhZgAAAUJtZXRhAAAAAAAAACFoZGxyAAAAAAAAAABwaWN0AAAAAAAAAAAAAAAA
AAAAACJpbG9jAAAAAERAAAEAAQAAAAABZgABAAAAAAAAABYAAAAjaWluZgAAAAAAAQAAABVpbmZlAgAAAAABAABodmMxAAAA
AA5waXRtAAAAAAABAAAAwmlwcnAAAACkaXBjbwAAAHhodmNDAQNwAAAAAAAAAAAAHvAA/P34+AAADwNgAAEAGEABDAH//wNw
AAADAJAAAAMAAAMAHroCQGEAAQArQgEBA3AAAAMAkAAAAwAAAwAeoCCBBZbqSSmubgIaDAgAAAMAyAAAAwAIQGIAAQAHRAHB
crAiQAAAABRpc3BlAAAAAAAAAEAAAABAAAAAEHBpeGkAAAAAAwgICAAAABZpcG1hAAAAAAAAAAEAAQOBAgMAAAAebWRhdAAA
ABIoAa8TgObIaFPqH4Ub/lGGjmA=`;
const cutShort = async () => (await plainPicture(800, 1000).jpeg().toBuffer()).subarray(0, 2000);

test.each([
  ["is empty", async () => Buffer.alloc(0), "empty"],
  ["is not a picture", async () => Buffer.from("name,price"), "not a JPEG"],
  ["is an SVG", async () => svg(10, 10, ""), "not a JPEG"],
  ["is a HEIC photo", async () => Buffer.from(HEIC, "base64"), "Save the photo as a JPEG"],
  ["was cut short", cutShort, "damaged or incomplete"],
  ["has too many bytes", async () => Buffer.alloc(MAX_PHOTO_BYTES + 1), "25 MB"],
  ["has too many pixels", () => jpegClaiming(20_000), "120 megapixels"],
])("a file that %s is refused, and nothing is stored", async (_, makeFile, reason) => {
  const api = await startApi();
  await expect(storePhoto(api, await makeFile())).rejects.toThrow(reason);
  expect(await api.files.list()).toEqual([]);
  expect(await api.db.selectFrom("photoQueue").selectAll().execute()).toEqual([]);
});
