import { join } from "node:path";
import { openS3Store } from "@poshak/storage/s3-store";
import { expect, test } from "vitest";
import { plainPicture } from "../../api/test/photos";
import { signIn } from "../../api/test/sign-in";
import { expectFileStore } from "../../storage/test/expect-file-store";
import { newDatabase, startInstance, withShirt } from "../test/real-shop";
import { Rush } from "../test/rush";
import { startBucket } from "../test/seaweedfs";

test("a bucket behaves as a folder does, past one page of keys", async () => {
  const { location } = await startBucket();
  const files = await openS3Store(location);
  await expectFileStore(files);

  const keys = Array.from({ length: 1005 }, (_, index) => `many/${index}`);
  for (const key of keys) await files.put(key, Buffer.from(key));
  expect(await files.list("many")).toEqual(keys.sort());

  await expect(openS3Store({ ...location, bucket: "other" })).rejects.toThrow("no such bucket");
  const credentials = { ...location.credentials, secretAccessKey: "wrong" };
  await expect(openS3Store({ ...location, credentials })).rejects.toThrow("Check the keys");
});

test("a shop moves from SQLite and a folder to PostgreSQL and a bucket, and sells on", async () => {
  const small = await withShirt(await startInstance({}));
  const { headers } = await small.withData((data) => signIn(data));
  const body = new FormData();
  body.set("file", new Blob([await plainPicture(600, 800).png().toBuffer()]), "shirt.png");
  const upload = await fetch(`${small.url}/api/v1/admin/photos`, { method: "POST", headers, body });
  const photo = (await upload.json()).url;
  const before = new Rush(small);
  await before.moreOrders(300);
  await before.expectNothingLost("Before the move");
  const releases = await small.poshak(["releases", "--json"]);
  await small.stop();

  const file = join(small.dataDir, "move.backup");
  const settings = { ...(await newDatabase()), ...(await startBucket()).settings };
  expect(settings).toHaveProperty("DATABASE_URL");
  expect(await small.poshak(["backup", file])).toMatchObject({ code: 0 });
  expect(await small.poshak(["restore", file], { settings })).toMatchObject({
    code: 0,
    stderr: "",
  });

  const large = Object.assign(await startInstance(settings), { shirt: small.shirt });
  expect((await large.poshak(["releases", "--json"])).stdout).toBe(releases.stdout);
  expect((await fetch(`${large.url}/api/v1/admin/session`, { headers })).status).toBe(200);
  expect((await fetch(large.url + photo)).headers.get("content-type")).toMatch(/^image\//);
  const after = new Rush(large);
  after.receipts.push(...before.receipts);
  await after.moreOrders(50);
  await after.expectNothingLost("After the move");
});
