import { readSecret } from "@poshak/storage/secrets";
import { expect, test } from "vitest";
import { withApi } from "../test/shop-api";
import { newPlace } from "../test/stores";
import { openShop, withStore } from "./open-shop";

test("data from a newer version is refused", async () => {
  const place = await newPlace();
  await (await openShop(place)).db.destroy();
  const future = { name: "api-999-future", appliedAt: 0 };
  await withStore(({ db }) => db.insertInto("migrations").values(future).execute(), place);
  await expect(openShop(place)).rejects.toThrow(/newer Poshak.*Upgrade Poshak/);
});

test("each shop makes secrets of its own, and keeps them", async () => {
  const [one, other] = [await newPlace(), await newPlace()];
  const secretOf = (place: typeof one) => withApi(place, ({ db }) => readSecret(db, "previews"));
  const secret = await secretOf(one);
  expect(secret).toHaveLength(43);
  expect(await secretOf(one)).toBe(secret);
  expect(await secretOf(other)).not.toBe(secret);
});

test("half of a bucket's settings stop the start, so that no photo goes to the wrong place", async () => {
  const settings = { ...(await newPlace()), S3_ENDPOINT: "http://127.0.0.1:1" };
  await expect(openShop(settings)).rejects.toThrow("needs all of S3_BUCKET");
});
