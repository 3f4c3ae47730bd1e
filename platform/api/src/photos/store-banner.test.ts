import { photoIdIn } from "@poshak/admin-contracts/photo-crop";
import { expect, test } from "vitest";
import { fetchPicture, plainPicture } from "../../test/photos";
import { signIn } from "../../test/sign-in";
import { startApi } from "../../test/start-api";
import { storeBanner } from "./store-banner";

/** Red, with a blue right-hand third. */
async function widePicture() {
  const blue = await plainPicture(1000, 1000, "#00f").png().toBuffer();
  return plainPicture(3000, 1000)
    .composite([{ input: blue, left: 2000, top: 0 }])
    .jpeg()
    .toBuffer();
}

test("a banner keeps its shape in every width, and its address states it", async () => {
  const api = await startApi();
  const url = await storeBanner(api, await widePicture());
  expect(url).toMatch(/-2000x667\/750\.webp$/);
  expect(await fetchPicture(api, url.replace("750.webp", "2000.avif"))).toMatchObject({
    width: 2000,
    format: "webp",
  });
  await api.jobs.run("encode-photos");
  expect(await fetchPicture(api, url)).toMatchObject({ width: 750, height: 250 });
});

test("a cut for phones is taken from the original, and must lie inside it", async () => {
  const api = await startApi();
  const owner = await signIn(api);
  const cuts = `/api/v1/admin/photos/${photoIdIn(await storeBanner(api, await widePicture()))}/cuts`;
  const cut = { left: 700, top: 0, width: 267, height: 1000 };
  const { url } = (await owner.post(cuts, cut)).json();
  const picture = await fetchPicture(api, url);
  expect([picture.width, picture.height, picture.colourAt(0.1, 0.5)]).toEqual([801, 1000, "#00f"]);
  expect((await owner.post(cuts, { ...cut, left: 800 })).statusCode).toBe(400);
  expect((await owner.post("/api/v1/admin/photos/none/cuts", cut)).statusCode).toBe(404);
});
