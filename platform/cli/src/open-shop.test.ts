import { readdirSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { backUp } from "@poshak/storage/backup/back-up";
import { restore } from "@poshak/storage/backup/restore";
import { readSecret } from "@poshak/storage/secrets";
import { expect, test } from "vitest";
import { expectLedgerToEqualStock } from "../../api/test/shopping";
import { buyShirt } from "../test/fill-shop";
import { withApi } from "../test/shop-api";
import { contentsOf, newPlace } from "../test/stores";
import { migrations, openShop, withStore } from "./open-shop";

const FIXTURES = join(import.meta.dirname, "../test/fixtures");
const fixtures = readdirSync(FIXTURES);

test("the current schema has a fixture (pnpm --filter @poshak/cli make-fixture)", () => {
  expect(fixtures).toContain(`schema-${migrations.length}.sqlite.gz`);
});

test.each(fixtures)("%s opens whole, and its shop sells", async (name) => {
  const old = await newPlace({ sqlite: true });
  await writeFile(
    join(old.DATA_DIR, "poshak.sqlite"),
    gunzipSync(await readFile(join(FIXTURES, name))),
  );
  const before = await contentsOf(old);

  // PostgreSQL gets the old data, and its migrations, by way of a backup.
  const place = process.env.TEST_DATABASE_URL ? await newPlace() : old;
  if (place !== old) {
    const file = join(old.DATA_DIR, "shop.backup");
    await withStore((store) => backUp(store, file), old);
    await withStore((store) => restore(store, file), place);
  }
  await (await openShop(place)).db.destroy();
  expect((await contentsOf(place)).tables).toMatchObject(before.tables);

  await withApi(place, async (shop) => {
    expect(await shop.call("get", "/api/v1/admin/orders/1")).toMatchObject({ status: "Completed" });
    await buyShirt(shop);
    await expectLedgerToEqualStock(shop as never);
  });
});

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
