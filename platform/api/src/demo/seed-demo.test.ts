import { expect, test } from "vitest";
import { startApi } from "../../test/start-api";
import { seedDemo } from "./seed-demo";

test("instances that start together fill the shop once", async () => {
  const api = await startApi();
  await Promise.all([seedDemo(api), seedDemo(api)]);
  await seedDemo(api);
  const products = await api.db.selectFrom("products").select("isDemo").execute();
  expect(products).toEqual(Array(37).fill({ isDemo: 1 }));
});
