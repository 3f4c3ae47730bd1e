import { DEFAULT_LOOK } from "@poshak/admin-contracts/look";
import { expect, test, vi } from "vitest";
import { saying } from "../../test/drafting";
import { promise } from "../../test/promises";
import { startWriting } from "../../test/writing-pages";

test("the call that every page makes costs three queries, whatever is published", async () => {
  const { api, owner, read, save, savePage, publish } = await startWriting();
  await read("/shop");
  await save("look", { ...DEFAULT_LOOK, preset: "playful" });
  await save("announcement", saying("Returns within {returnDays} days"));
  await savePage("aaaaaaa1", "Care");
  await savePage("aaaaaaa2", "Sizes");
  await publish();
  await read("/shop");
  await promise(owner, { returnDays: 21 });

  const queries = vi.spyOn(api.db.getExecutor(), "executeQuery");
  expect(await read("/shop")).toMatchObject({
    look: { css: expect.stringContaining("Poshak Fredoka") },
    announcement: { en: "Returns within 21 days" },
    pages: [{ name: "Care" }, { name: "Sizes" }],
  });
  expect(queries).toHaveBeenCalledTimes(3);
});
