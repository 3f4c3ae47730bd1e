import { expect, test, vi } from "vitest";
import { lookUp } from "./look-up";
import { trackingPath } from "./tracking-path";

function backend(status, body) {
  return { locale: "en", api: vi.fn(async () => ({ status, headers: {}, body })) };
}

test("a blank tracking id asks nothing", async () => {
  const args = backend(200, null);
  expect(await lookUp(args, "  ")).toEqual({ trackingId: "", order: null, failed: false });
  expect(args.api).not.toHaveBeenCalled();
});

test.each([
  [200, null, false],
  [404, "", false],
  [400, {}, false],
  [500, {}, true],
  [200, "<h1>Busy</h1>", true],
])("after %i %j there is no order, and failure is %s", async (status, body, failed) => {
  expect(await lookUp(backend(status, body), " A1 ")).toEqual({
    trackingId: "A1",
    order: null,
    failed,
  });
});

test("any tracking id survives its link", () => {
  const link = new URL(trackingPath("A&B #1+২"), "https://shop.example");
  expect(link.searchParams.get("trackingId")).toBe("A&B #1+২");
  expect(trackingPath("")).toBe("/order-tracking");
});
