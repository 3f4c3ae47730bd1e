import { openDatabase } from "@poshak/storage/database";
import { migrate } from "@poshak/storage/migrate";
import { expect, onTestFinished, test } from "vitest";
import { temporaryLocation } from "../../../../storage/test/temporary-location";
import { readDraft } from "../../documents/publishing";
import type { Tables } from "../../kernel/tables";
import { copyPublishedPolicies, readPlainPolicy } from "../../pages/plain-policies";
import { readStandardPage } from "../../pages/read-pages";
import { apiMigrations } from "./all";

test("a released shop's policy stays published, with its words and its date", async () => {
  const location = await temporaryLocation();
  const db = await openDatabase<Tables>(location);
  onTestFinished(() => db.destroy().then(location.remove));
  await migrate(db, apiMigrations.slice(0, 18));
  const key = { policy: "privacy-policy", locale: "bn" } as const;
  const own = { text: "##  তথ্য\n• নাম", updatedAt: 1234 };
  await db
    .insertInto("policyTexts")
    .values({ ...key, ...own })
    .execute();
  await migrate(db, apiMigrations);

  expect((await readDraft(db)).changes).toEqual([]);
  expect(
    await readStandardPage(db, key.policy, { locale: "en", edition: "published" }),
  ).toMatchObject({
    effective: 1234,
    text: { language: "bn", blocks: [{ kind: "heading" }, { kind: "list" }] },
  });
  await copyPublishedPolicies(db, { at: 9999 });
  expect(await readPlainPolicy(db, key)).toEqual(own);
});
