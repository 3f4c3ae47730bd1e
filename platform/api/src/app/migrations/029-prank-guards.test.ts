import { openDatabase } from "@poshak/storage/database";
import { migrate } from "@poshak/storage/migrate";
import { expect, onTestFinished, test } from "vitest";
import { temporaryLocation } from "../../../../storage/test/temporary-location";
import type { Tables } from "../../kernel/tables";
import { readCashLimits } from "../../shop/cash-limits";
import { issueSetupPath } from "../../staff/setup-link";
import { apiMigrations } from "./all";

test("a shop that was only ever started, and is still empty, gets no limits by upgrading", async () => {
  const location = await temporaryLocation();
  const db = await openDatabase<Tables>(location);
  onTestFinished(() => db.destroy().then(location.remove));
  await migrate(db, apiMigrations.slice(0, 18));
  await issueSetupPath({ db });
  await migrate(db, apiMigrations);
  expect(await readCashLimits(db)).toBeUndefined();
});
