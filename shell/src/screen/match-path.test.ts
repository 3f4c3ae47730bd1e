import { expect, test } from "vitest";
import { matchPath } from "./match-path";

const routes = ["/:name/:sku", "/admin/*", "/payment/:id", "/admin", "/admin/orders", "/men"].map(
  (path) => ({ path }),
);
const winner = (path: string) => matchPath(routes, path)?.route.path;

test("a static segment beats a named one, which beats a star, in any order of routes", () => {
  for (const order of [routes, [...routes].reverse()]) {
    const paths = [
      "/payment/7",
      "/shirt/7",
      "/admin",
      "/admin/orders",
      "/admin/else",
      "/admin/a/b",
    ];
    expect(paths.map((path) => matchPath(order, path)?.route.path)).toEqual([
      "/payment/:id",
      "/:name/:sku",
      "/admin",
      "/admin/orders",
      "/admin/*",
      "/admin/*",
    ]);
  }
});

test("a path with too few or too many segments matches nothing", () => {
  expect(winner("/payment")).toBeUndefined();
  expect(winner("/men/a/b")).toBeUndefined();
  expect(winner("/men/")).toBe("/men");
});

test.each(["A/B", "50%", "%2F", "a#b?c&d", "পাঞ্জাবি"])(
  "the segment %s is decoded exactly once",
  (sku) => {
    expect(matchPath(routes, `/x/${encodeURIComponent(sku)}`)?.params.sku).toBe(sku);
  },
);

test("a segment that cannot be decoded is kept as it is", () => {
  expect(matchPath(routes, "/x/100%")?.params.sku).toBe("100%");
});
