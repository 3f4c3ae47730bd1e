import { randomBytes } from "node:crypto";
import { readdir, readFile, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { queueErrand } from "@poshak/api/outbox/errands/queue-errand";
import { originalKey } from "@poshak/api/photos/photo-keys";
import { backUp } from "@poshak/storage/backup/back-up";
import { restore } from "@poshak/storage/backup/restore";
import type { Store } from "@poshak/storage/backup/store";
import { migrate } from "@poshak/storage/migrate";
import { Command } from "commander";
import { expect, onTestFinished, test, vi } from "vitest";
import { buyShirt, fillShop } from "../../test/fill-shop";
import { withApi } from "../../test/shop-api";
import { contentsOf, newPlace } from "../../test/stores";
import { withStore } from "../open-shop";
import type { Settings } from "../settings";
import { addBackupCommands } from "./backup";

async function backedUpShop({ sqlite = false } = {}) {
  const place = await newPlace({ sqlite });
  await withApi(place, async (shop) => {
    await fillShop(shop);
    await shop.files.put("photos/ab12/master.webp", randomBytes(300_000));
    await shop.files.put(originalKey("ab12"), randomBytes(1000));
    await shop.db.deleteFrom("coupons").execute();
  });
  const setting = { part: "mf-loyalty", name: "greeting", text: "ঈদ মোবারক" };
  await withStore(({ db }) => db.insertInto("partSettings").values(setting).execute(), place);
  const file = join(place.DATA_DIR, "shop.backup");
  await withStore((store) => backUp(store, file), place);
  return { place, file };
}

const restoreTo = (place: Settings, file: string, overwrite = false) =>
  withStore((store) => restore(store, file, { overwrite }), place);

test("a SQLite shop moves to either engine and back with every row, file and counter", async () => {
  const { place, file } = await backedUpShop({ sqlite: true });
  expect((await stat(file)).mode & 0o777).toBe(0o600);
  const [moved, back] = [await newPlace(), await newPlace({ sqlite: true })];
  await restoreTo(moved, file);
  await withStore((store) => backUp(store, file), moved);
  await restoreTo(back, file);

  const original = await contentsOf(place);
  for (const copy of [moved, back]) {
    expect(await contentsOf(copy)).toEqual(original);
    await withApi(copy, async (shop) => {
      await buyShirt(shop);
      const coupon = { code: "NEW", kind: "percent", value: 5, minimum: 0, active: 1 } as const;
      const added = await shop.db.insertInto("coupons").values(coupon).returning("id").execute();
      expect(added, "the deleted coupon's id is not used again").toEqual([{ id: 2 }]);
    });
  }
});

test("a shop is replaced only when told to, and never while it is open", async () => {
  const { place, file } = await backedUpShop();
  const saved = await contentsOf(place);
  await withApi(place, async (shop) => {
    await buyShirt(shop);
    await expect(restoreTo(place, file, true)).rejects.toThrow("The shop is running");
  });
  const later = await contentsOf(place);
  await expect(restoreTo(place, file)).rejects.toThrow("--force");
  expect(await contentsOf(place)).toEqual(later);
  await restoreTo(place, file, true);
  expect(await contentsOf(place)).toEqual(saved);
});

test("a damaged, foreign or newer backup changes nothing, even with force", async () => {
  const { place, file } = await backedUpShop();
  await withApi(place, buyShirt);
  const before = await contentsOf(place);
  const good = await readFile(file);
  const edited = (from: string | RegExp, to: string) =>
    gzipSync(String(gunzipSync(good)).replace(from, to));
  const flipped = Buffer.from(
    good.map((byte, at) => (at === good.length - 5000 ? byte ^ 1 : byte)),
  );

  for (const [content, message] of [
    [good.subarray(0, -4), "is damaged"],
    [flipped, "is damaged"],
    [Buffer.alloc(0), "is damaged"],
    [Buffer.from("Name,Price"), "not a Poshak backup"],
    [edited('{"kind":"end"}\n', ""), "is damaged"],
    [edited('"migrations":[', '"migrations":["api-999-future",'), "newer Poshak"],
    [edited('"format":1', '"format":2'), "newer Poshak"],
    [edited('"tracking_id"', '"no_such_column"'), "no_such_column"],
    [edited("photos/ab12", "../ab12"), "not a valid file key"],
  ] as const) {
    await writeFile(file, content);
    await expect(restoreTo(place, file, true)).rejects.toThrow(message);
    expect(await contentsOf(place)).toEqual(before);
  }
});

test("an older version's backup is brought up to date", async () => {
  const { place, file } = await backedUpShop();
  const marking = ({ migrations }: Store) => [
    ...migrations,
    {
      name: "later",
      up: async (db: Store["db"]) =>
        void (await db.updateTable("orders").set({ note: "Later" }).execute()),
    },
  ];
  await withStore(async (store) => {
    const migrations = marking(store);
    await migrate(store.db, migrations);
    await restore({ ...store, migrations }, file, { overwrite: true });
    const notes = await store.db.selectFrom("orders").select("note").execute();
    expect(notes).toEqual([{ note: "Later" }, { note: "Later" }]);
  }, place);
});

test("a restore sends no text that may have left since the backup, and says so", async () => {
  const place = await newPlace();
  await withApi(place, async ({ db }) => {
    for (const kind of ["sms", "meta-purchase"]) {
      await queueErrand(db, kind, { key: "1", payload: {} }, { at: 1, giveUpAt: 2 });
    }
  });
  const file = join(place.DATA_DIR, "shop.backup");
  await withStore((store) => backUp(store, file), place);
  vi.stubEnv("DATA_DIR", place.DATA_DIR).stubEnv("DATABASE_URL", place.DATABASE_URL);
  onTestFinished(() => void vi.unstubAllEnvs());
  const program = new Command();
  addBackupCommands(program);
  await program.parseAsync(["restore", file, "--force"], { from: "user" });
  const errands = await withApi(place, ({ db }) =>
    db.selectFrom("errands").selectAll().orderBy("id").execute(),
  );
  expect(errands).toMatchObject([
    { state: "unknown", dueAt: null, error: expect.stringContaining("restored") },
    { state: "waiting" },
  ]);
});

test("a backup that fails leaves the earlier one as it was", async () => {
  const { place, file } = await backedUpShop();
  const earlier = await readFile(file);
  const nowhere = await newPlace();
  await expect(withStore((store) => backUp(store, file), nowhere)).rejects.toThrow("no shop here");
  expect((await readFile(file)).equals(earlier)).toBe(true);
  expect((await readdir(place.DATA_DIR)).filter((name) => name.endsWith(".part"))).toEqual([]);
});
