import { HOME_SOURCES_PATH } from "@poshak/admin-contracts/home-sources";
import { expect, test } from "vitest";
import { makeProduct } from "../../test/shopping";
import { signIn } from "../../test/sign-in";
import { startApi } from "../../test/start-api";

test("the editor is told which sources have something to show", async () => {
  const api = await startApi();
  const owner = await signIn(api);
  const read = async () => (await owner.get(HOME_SOURCES_PATH)).json();
  expect(await read()).toMatchObject({ hasProducts: false, category: [], sale: [] });

  const { id } = await makeProduct(api);
  const sale = { name: "Eid", percent: 10, startsAt: api.now(), endsAt: api.now() + 1000 };
  await owner.post("/api/v1/admin/sales", { ...sale, categoryIds: [], productIds: [id] });
  expect(await read()).toMatchObject({
    hasProducts: true,
    hasReviews: false,
    section: [{ hasProducts: false }],
    category: [{ name: "MEN / Shirts", hasProducts: true }],
    sale: [{ name: "Eid", hasProducts: true }],
    promises: ["delivery", "cash", "returns"],
  });
});
