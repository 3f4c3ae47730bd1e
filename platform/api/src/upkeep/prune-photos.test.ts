import { photoIdIn } from "@poshak/admin-contracts/photo-crop";
import { expect, test } from "vitest";
import { exported } from "../../test/importing";
import { plainPicture } from "../../test/photos";
import { makeProduct, placeOrder } from "../../test/shopping";
import { startApi } from "../../test/start-api";
import { cropPhoto } from "../photos/crop-photo";
import { storeLogo } from "../photos/store-logo";
import { storePhoto } from "../photos/store-photo";
import { saveSettings } from "../shop/save-settings";
import { DAY_MS } from "./lifetimes";
import { prunePhotos } from "./prune-photos";

async function openStudio() {
  const api = await startApi();
  const picture = (colour) => plainPicture(80, 100, colour).png().toBuffer();
  return {
    api,
    picture,
    upload: async (colour) => storePhoto(api, await picture(colour)),
    show: (url) => api.db.updateTable("pictures").set({ url }).execute(),
    isServed: async (url) => (await api.app.inject(url)).statusCode === 200,
    async sweepAfter(days) {
      api.clock.now += days * DAY_MS;
      await Promise.all([prunePhotos(api), prunePhotos(api)]);
    },
  };
}

test("a photo goes after 30 days unused, and none that an order, a draft, a crop or the logo needs", async () => {
  const { api, picture, upload, show, isServed, sweepAfter } = await openStudio();
  const shirt = await makeProduct(api);
  const [sold, whole, unused] = [await upload("red"), await upload("blue"), await upload("green")];
  await show(sold);
  await placeOrder(api, [shirt.line()]);
  const crop = await cropPhoto(api, photoIdIn(whole)!, { left: 0, top: 0, size: 500 });
  const oldCrop = await cropPhoto(api, photoIdIn(whole)!, { left: 0, top: 0, size: 600 });
  await show(crop);
  await api.db.updateTable("products").set({ status: "draft" }).execute();
  const oldLogo = await storeLogo(api, await picture("black"));
  const logo = await storeLogo(api, await picture("white"));
  await saveSettings(api.db, { logo });
  const served = (...urls) => Promise.all(urls.map(isServed));

  await sweepAfter(100);
  await sweepAfter(30);
  expect(await served(unused, oldCrop, oldLogo)).toEqual([true, true, true]);
  await sweepAfter(1);
  expect(await served(unused, oldCrop, oldLogo)).toEqual([false, false, false]);
  expect(await served(sold, whole, crop, logo)).toEqual([true, true, true, true]);
  expect(await api.files.names("originals")).toEqual([sold, whole].map(photoIdIn).sort());
  expect(await api.db.selectFrom("photoCrops").select("url").execute()).toEqual([{ url: crop }]);
  expect(await isServed(await upload("green"))).toBe(true);
});

test("using or uploading a photo again gives it 30 more days, and an import holds all back", async () => {
  const { api, upload, show, isServed, sweepAfter } = await openStudio();
  await makeProduct(api);
  const [shown, uploaded] = [await upload("red"), await upload("blue")];
  await sweepAfter(0);
  await show(shown);
  await sweepAfter(29);
  await show("https://pictures.example/other.jpg");
  await upload("blue");
  await sweepAfter(2);
  expect([await isServed(shown), await isServed(uploaded)]).toEqual([true, true]);

  const updatedAt = api.now() + 31 * DAY_MS;
  const running = { state: "running", saved: 0, total: 9, updatedAt } as const;
  await api.db.insertInto("imports").values(running).execute();
  await sweepAfter(31);
  expect(await isServed(shown)).toBe(true);
  await sweepAfter(2);
  expect(await api.files.list()).toEqual([]);
});

test("a photo stays for as long as an export that names it is remembered", async () => {
  const { api, upload, show, isServed, sweepAfter } = await openStudio();
  await makeProduct(api);
  const photo = await upload("red");
  await show(photo);
  expect(await exported(api)).toContain(photo);
  await show("https://pictures.example/other.jpg");
  await sweepAfter(0);
  await sweepAfter(367);
  expect(await isServed(photo)).toBe(true);

  await api.jobs.run("prune");
  await sweepAfter(1);
  await sweepAfter(31);
  expect(await isServed(photo)).toBe(false);
});

test("an upload of a photo that is being deleted is refused, rather than lost", async () => {
  const { api, upload, isServed, sweepAfter } = await openStudio();
  await upload("red");
  await sweepAfter(0);
  const { remove } = api.files;
  let meanwhile: unknown;
  api.files.remove = async (folder) => {
    meanwhile = await upload("red").catch((error) => error.code);
    await remove(folder);
  };
  await sweepAfter(31);
  expect(meanwhile).toBe("photo-busy");
  expect(await isServed(await upload("red"))).toBe(true);
});
