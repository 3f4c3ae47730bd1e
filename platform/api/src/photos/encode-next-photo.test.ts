import { dirname } from "node:path";
import { PREVIEW_SIZE, photoAt, photoJpeg } from "poshak/shared/contracts/photos";
import { expect, test } from "vitest";
import { fetchPicture, plainPicture } from "../../test/photos";
import { startApi, type TestApi } from "../../test/start-api";
import { encodeNextPhoto } from "./encode-next-photo";
import { storePhoto } from "./store-photo";

const store = async (api: TestApi) =>
  storePhoto(api, await plainPicture(480, 600).png().toBuffer());
const queued = (api: TestApi) => api.db.selectFrom("photoQueue").selectAll().execute();

test("a photo shows at once, and is cached for good only when it is the right file", async () => {
  const api = await startApi();
  const url = await store(api);
  const thumbnail = () => fetchPicture(api, photoAt(url, 200, "avif"));
  const standIn = { "content-type": "image/webp", "cache-control": "public, max-age=10" };
  expect(await thumbnail()).toMatchObject({ width: 480, headers: standIn });
  expect(await api.files.list("photos")).toHaveLength(1);

  await api.jobs.run("encode-photos");
  expect(await thumbnail()).toMatchObject({ width: 200, headers: standIn });
  expect(await fetchPicture(api, photoJpeg(url))).toMatchObject({ format: "jpeg", width: 480 });

  await api.jobs.run("encode-photos");
  expect(await thumbnail()).toMatchObject({
    width: 200,
    height: 250,
    compression: "av1",
    headers: {
      "content-type": "image/avif",
      "cache-control": expect.stringContaining("immutable"),
    },
  });
  expect(await queued(api)).toEqual([]);
});

test("two instances never encode the same file", async () => {
  const api = await startApi();
  await store(api);
  const written: string[] = [];
  const put = async (key: string) => void written.push(key);
  const instance = { ...api, files: { ...api.files, put } };
  await Promise.all([encodeNextPhoto(instance), encodeNextPhoto(instance)]);
  expect(written.length).toBeGreaterThan(0);
  expect(written).toEqual([...new Set(written)]);
});

test("work that fails holds up nothing else, and is tried again later", async () => {
  const api = await startApi();
  const url = await store(api);
  const diskFull = { ...api.files, put: () => Promise.reject(new Error("Disk full")) };
  await expect(encodeNextPhoto({ ...api, files: diskFull })).rejects.toThrow("Disk full");

  await api.jobs.run("encode-photos");
  expect(await queued(api)).toMatchObject([{ stage: 0 }]);

  api.clock.now += 5 * 60_000;
  await api.jobs.run("encode-photos");
  expect((await fetchPicture(api, photoAt(url, 200))).width).toBe(200);
});

test("a link preview has the size that pages state, also for a photo that was stored with none", async () => {
  const api = await startApi();
  const url = await store(api);
  const address = photoAt(url, 1200, "jpg");
  const preview = { format: "jpeg", ...PREVIEW_SIZE };
  await api.jobs.run("encode-photos");
  expect(await fetchPicture(api, address)).toMatchObject(preview);

  const folder = dirname(url).slice(1);
  const others = (await api.files.list(folder)).filter((key) => !key.endsWith("1200.jpg"));
  const kept = await Promise.all(others.map((key) => api.files.get(key)));
  await api.files.remove(folder);
  await Promise.all(others.map((key, index) => api.files.put(key, kept[index]!)));
  expect(await fetchPicture(api, address)).toMatchObject({ format: "jpeg", width: 480 });
  await api.jobs.run("encode-photos");
  expect(await fetchPicture(api, address)).toMatchObject(preview);
});
