import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import Fastify from "fastify";
import { MAX_PHOTO_BYTES } from "poshak/shared/contracts/photos";
import sharp from "sharp";
import { expect, onTestFinished, test } from "vitest";
import { editProduct, importFile, shelves } from "../../test/importing";
import { signIn } from "../../test/sign-in";
import { startApi, type TestApi } from "../../test/start-api";
import { cropPhoto } from "../photos/crop-photo";
import { storePhoto } from "../photos/store-photo";
import { downloadPicture, listPictureFolder, readPictureFile } from "./picture-sources";
import { planImport } from "./plan-import";
import { runImport } from "./run-import";
import type { PictureStore } from "./store-pictures";

const STORED = expect.stringMatching(/^\/photos\/\w+\/750\.webp$/);
const photo = (background: string) =>
  sharp({ create: { width: 400, height: 500, channels: 3, background } })
    .jpeg()
    .toBuffer();

async function importPictures(
  api: TestApi,
  cell: string,
  pictures: PictureStore,
  offered?: string[],
) {
  const file = Buffer.from(`Name,Price,Stock,SKU,Pictures\nPolo,790,1,P1,"${cell}"`);
  const plan = await planImport(api, file, { defaultStock: 0 }, offered);
  const { warnings } = await runImport(api, plan, { pictures });
  return {
    urls: (await shelves(api))[0]!.colours[0]!.pictures,
    warnings: warnings.map((one) => one.message),
  };
}

test("pictures come from the folder by file name, and from nowhere else", async () => {
  const api = await startApi();
  const folder = join(api.location.dataDir, "pictures");
  await mkdir(join(folder, "eid"), { recursive: true });
  await writeFile(join(folder, "eid/Red Front.JPG"), await photo("red"));
  await writeFile(join(folder, "blue.jpg"), await photo("blue"));
  await writeFile(join(folder, "broken.jpg"), "not a picture");
  await writeFile(join(folder, "../outside.jpg"), await photo("green"));

  const { urls, warnings } = await importPictures(
    api,
    String.raw`C:\photos\red front.jpg, https://p.example/blue.jpg?v=2; broken.jpg, ../outside.jpg, https://p.example/w_1,h_2/a.jpg`,
    { fromFile: async (name) => storePhoto(api, await readPictureFile(folder, name)) },
    await listPictureFolder(folder),
  );

  expect(urls).toEqual([STORED, STORED, "https://p.example/w_1,h_2/a.jpg"]);
  expect(warnings).toEqual([
    expect.stringContaining('"../outside.jpg" was not supplied'),
    expect.stringContaining('"broken.jpg" is left out'),
  ]);
});

test("links are downloaded only on request, and stay links if that fails", async () => {
  const api = await startApi();
  const server = Fastify({ forceCloseConnections: true });
  onTestFinished(() => server.close());
  let requests = 0;
  server.addHook("onRequest", async () => void requests++);
  server.get("/red.jpg", () => photo("red"));
  server.get("/huge.jpg", () => Buffer.alloc(MAX_PHOTO_BYTES + 1));
  const origin = await server.listen({ host: "127.0.0.1", port: 0 });
  const cell = ["red", "gone", "huge"].map((name) => `${origin}/${name}.jpg`).join(", ");

  const linked = await importPictures(api, cell, {});
  expect([linked.urls.length, requests]).toEqual([3, 0]);

  const fromLink = async (link: URL) => storePhoto(api, await downloadPicture(link));
  const { urls, warnings } = await importPictures(api, cell, { fromLink });
  expect(urls).toEqual([STORED, ...linked.urls.slice(1)]);
  expect(warnings.sort()).toEqual([
    expect.stringContaining("404"),
    expect.stringContaining("25 MB"),
  ]);

  requests = 0;
  expect((await importPictures(api, cell, {})).urls).toEqual(urls);
  expect((await importPictures(api, cell, { fromLink })).urls).toEqual(urls);
  expect(requests, "only the two that failed are asked for again").toBe(2);
});

test("importing again with only the missing photo keeps the others", async () => {
  const api = await startApi();
  const store = {
    fromFile: async (name: string) => storePhoto(api, await photo(name.replace(".jpg", ""))),
  };
  const first = await importPictures(api, "red.jpg, blue.jpg", store, ["red.jpg"]);

  const second = await importPictures(api, "red.jpg, blue.jpg", store, ["blue.jpg"]);
  expect(second).toEqual({ urls: [first.urls[0], STORED], warnings: [] });

  const other = await importFile(api, "Name,Price,Pictures\nTee,500,red.jpg");
  expect(other.warned("was not supplied")).toEqual([2]);
});

test("the owner's crop outlasts later imports, with or without its photo", async () => {
  const api = await startApi();
  const store = {
    fromFile: async (name: string) => storePhoto(api, await photo(name.replace(".jpg", ""))),
  };
  const { urls } = await importPictures(api, "red.jpg", store, ["red.jpg"]);
  const cropped = await cropPhoto(api, urls[0].split("/")[2], { left: 0, top: 0, size: 500 });
  const owner = await signIn(api);
  const path = "/api/v1/admin/products/1";
  const product = (await owner.get(path)).json();
  product.colours[0].pictures = [cropped];
  await owner.put(path, product);

  expect(await importPictures(api, "red.jpg", store)).toEqual({ urls: [cropped], warnings: [] });
  const added = await importPictures(api, "red.jpg, blue.jpg", store, ["red.jpg", "blue.jpg"]);
  expect(added.urls).toEqual([cropped, STORED]);
});

test("a crop of a photo that two colours share stays with its own colour", async () => {
  const api = await startApi();
  const file = "Name,Colour,Price,Stock,Pictures\nPolo,Red,9,1,chart.jpg\nPolo,Blue,9,1,chart.jpg";
  const plan = await planImport(api, Buffer.from(file), { defaultStock: 0 }, ["chart.jpg"]);
  const whole = await storePhoto(api, await photo("red"));
  await runImport(api, plan, { pictures: { fromFile: async () => whole } });
  const cropped = await cropPhoto(api, whole.split("/")[2], { left: 0, top: 0, size: 500 });
  await editProduct(api, (form) => Object.assign(form.colours[1]!, { pictures: [cropped] }));

  expect(await importFile(api, file)).toMatchObject({ changes: [], kept: [] });
  const { colours } = (await shelves(api))[0]!;
  expect(colours.map((colour) => colour.pictures)).toEqual([[whole], [cropped]]);
});
