import { expect, test } from "vitest";
import { withRequestKey } from "./request-keys";

test("a form keeps its key through a crop, and gets a new one after it is saved", async () => {
  const create = { method: "POST", path: "/api/v1/admin/products", body: {} } as const;
  const crop = { method: "POST", path: "/api/v1/admin/photos/abc/crops", body: {} } as const;
  const lost = await withRequestKey(create, (key) => Promise.reject(key)).catch((key) => key);
  await withRequestKey(crop, async () => {});
  expect(await withRequestKey(create, async (key) => key)).toBe(lost);
  expect(await withRequestKey(create, async (key) => key)).not.toBe(lost);
});
