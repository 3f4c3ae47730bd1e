import { sql } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import { temporaryLocation } from "../test/temporary-location";
import { openDatabase } from "./database";
import { groupCommits } from "./group-commit";

async function openNotes(server?: string) {
  const location = await temporaryLocation(server);
  const db = await openDatabase<{ notes: { id: number; parentId?: number } }>(location);
  onTestFinished(() => db.destroy().then(location.remove));
  await sql`create table notes (
    id integer primary key,
    parent_id integer references notes (id) deferrable initially deferred
  )`.execute(db);
  const transact = groupCommits(db);
  return {
    add: (
      id: number,
      { parentId, after }: { parentId?: number; after?(trx: typeof db): unknown } = {},
    ) =>
      transact(async (trx) => {
        await trx.insertInto("notes").values({ id, parentId }).execute();
        await after?.(trx);
        return id;
      }).catch((error) => error.message),
    stored: async () =>
      (await db.selectFrom("notes").select("id").orderBy("id").execute()).map(({ id }) => id),
  };
}

const SQLITE = "";

test("work that fails is undone, and the work beside it is kept", async () => {
  const { add, stored } = await openNotes();
  const refused = add(2, { after: () => Promise.reject(new Error("refused")) });
  expect(await Promise.all([add(1), refused, add(3)])).toEqual([1, "refused", 3]);
  expect(await stored()).toEqual([1, 3]);
});

test("more work than one group holds is all committed", async () => {
  const { add, stored } = await openNotes();
  const ids = Array.from({ length: 100 }, (_, index) => index + 1);
  expect(await Promise.all(ids.map((id) => add(id)))).toEqual(ids);
  expect(await stored()).toEqual(ids);
});

test("nobody is told of success when the shared commit fails", async () => {
  const { add, stored } = await openNotes(SQLITE);
  const failure = expect.stringContaining("FOREIGN KEY");
  expect(await Promise.all([add(1), add(2, { parentId: 9 })])).toEqual([failure, failure]);
  expect(await add(3)).toBe(3);
  expect(await stored()).toEqual([3]);
});

test("an error that ends the transaction fails the whole group and writes nothing", async () => {
  const { add, stored } = await openNotes(SQLITE);
  const after = (trx: any) => sql`insert or rollback into notes (id) values (1)`.execute(trx);
  const failure = expect.stringContaining("UNIQUE");
  expect(await Promise.all([add(1), add(2, { after }), add(3)])).toEqual([
    failure,
    failure,
    failure,
  ]);
  expect(await stored()).toEqual([]);
});
