import { expect, test } from "vitest";
import { startApi } from "../../test/start-api";
import { precompiled } from "./precompiled";

test("a query is built once for each length of list, and runs with each call's values", async () => {
  const { db } = await startApi();
  let builds = 0;
  const select = precompiled((on, { ids, except }: { ids: number[]; except: number }) => {
    builds++;
    return on
      .selectFrom("cities")
      .select("id")
      .where("id", "in", ids)
      .where("id", "!=", except)
      .orderBy("id");
  });
  expect(await select(db, { ids: [1, 2], except: 1 })).toEqual([{ id: 2 }]);
  expect(await select(db, { ids: [3, 4], except: 4 })).toEqual([{ id: 3 }]);
  expect(await select(db, { ids: [5, 6, 7], except: 6 })).toEqual([{ id: 5 }, { id: 7 }]);
  expect(builds).toBe(2);
});

test("rows are inserted with their own values, and an undefined one takes the column's default", async () => {
  const { db } = await startApi();
  const insert = precompiled((on, { rows }) =>
    on.insertInto("mails").values(rows).returning(["subject", "tries"]),
  );
  const mail = { messageId: "m", letter: "{}", createdAt: 1, giveUpAt: 2 };
  const tried = (...counts) => ({
    rows: counts.map((tries) => ({ ...mail, subject: `Tried ${tries}`, tries })),
  });
  expect(await insert(db, tried(3))).toEqual([{ subject: "Tried 3", tries: 3 }]);
  expect(await insert(db, tried(undefined))).toEqual([{ subject: "Tried undefined", tries: 0 }]);
  expect(await insert(db, tried(4, 5))).toEqual([
    { subject: "Tried 4", tries: 4 },
    { subject: "Tried 5", tries: 5 },
  ]);
});
