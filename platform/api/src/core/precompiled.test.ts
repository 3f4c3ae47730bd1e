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
