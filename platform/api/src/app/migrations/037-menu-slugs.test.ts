import { openDatabase } from "@poshak/storage/database";
import { migrate } from "@poshak/storage/migrate";
import { sql } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import { temporaryLocation } from "../../../../storage/test/temporary-location";
import { readMenus } from "../../catalog/groups/read-menus";
import type { Tables } from "../../kernel/tables";
import { apiMigrations } from "./all";

test("each stored menu gets a slug of its own that no bundled route has", async () => {
  const location = await temporaryLocation();
  const db = await openDatabase<Tables>(location);
  onTestFinished(() => db.destroy().then(location.remove));
  await migrate(db, apiMigrations.slice(0, 18));
  for (const name of ["MEN!", "KIDS", "CART", "ঈদ"]) {
    await sql`insert into menus (name, position) values (${name}, 5)`.execute(db);
  }
  await migrate(db, apiMigrations);
  const slugs = (await readMenus(db)).map(({ slug }) => slug);
  expect(slugs).toEqual(["men", "women", "men-2", "kids", "cart-2", "ঈদ"]);
});
