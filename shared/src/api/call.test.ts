import { describe, expect, test } from "vitest";
import { fetchProduct } from "./catalog";
import { fetchOrder, trackOrder } from "./orders";

const answering = (status: number, body: unknown) => async () => ({ status, headers: {}, body });

describe.each([
  ["SKU", (api) => fetchProduct({ api, locale: "en" }, "NONE")],
  ["order", (api) => fetchOrder(api, "NONE")],
  ["tracking id", (api) => trackOrder(api, "NONE", "en")],
])("an unknown %s", (_kind, lookUp) => {
  test.each([
    [200, null],
    [200, ""],
    [204, ""],
    [404, "<h1>Not Found</h1>"],
  ])("is null when the backend answers %i %j", async (status, body) => {
    expect(await lookUp(answering(status, body))).toBeNull();
  });

  test("is not what a failing backend means", async () => {
    await expect(lookUp(answering(503, ""))).rejects.toThrow("answered 503");
    await expect(lookUp(answering(200, "<h1>Busy</h1>"))).rejects.toThrow("unexpected reply");
  });
});
