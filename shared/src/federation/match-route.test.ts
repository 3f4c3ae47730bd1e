import { expect, test } from "vitest";
import { baseOf, matchRoute } from "./match-route";

/** Each pattern is the route of a part of its own. */
const partsOf = (patterns: string[]) =>
  patterns.map((path) => ({ name: path, routes: [{ path }] }));
const parts = partsOf(["/:name/:sku", "/payment/:id", "/men"]);
const winner = (path: string) => matchRoute(parts, path)?.route.path;

test.each([
  ["/payment/7", "/payment/:id", "/:name/:sku"],
  ["/admin/else", "/admin/:page", "/admin/*"],
  ["/admin/orders", "/admin/orders", "/admin/*"],
  ["/admin", "/admin", "/admin/*"],
  ["/admin/else", "/admin/*", "/:name/:sku"],
  ["/look/a/b", "/look/*", "/:name/a/b"],
  ["/look/new", "/look/:id", "/:name/new"],
])("%s goes to %s and not to %s, in either order", (path, best, other) => {
  expect(matchRoute(partsOf([other]), path)?.part).toBe(other);
  expect(matchRoute(partsOf([best, other]), path)?.part).toBe(best);
  expect(matchRoute(partsOf([other, best]), path)?.part).toBe(best);
});

test("no pattern takes the home page", () => {
  expect(matchRoute(partsOf(["/*", "/"]), "/")).toBeUndefined();
});

test("a static segment is compared after decoding, and case counts", () => {
  expect(["/m%65n", "/MEN"].map(winner)).toEqual(["/men", undefined]);
});

test("a path with too few or too many segments matches nothing", () => {
  expect(winner("/payment")).toBeUndefined();
  expect(winner("/men/a/b")).toBeUndefined();
  expect(winner("/men/")).toBe("/men");
});

test.each(["A/B", "50%", "%2F", "a#b?c&d", "পাঞ্জাবি"])(
  "the segment %s is decoded exactly once",
  (sku) => {
    expect(matchRoute(parts, `/x/${encodeURIComponent(sku)}`)?.params.sku).toBe(sku);
  },
);

test("a segment that cannot be decoded is kept as it is", () => {
  expect(matchRoute(parts, "/x/100%")?.params.sku).toBe("100%");
});

test.each([
  ["/club/gold/rewards/a%20b", "/club/gold", "rewards/a b"],
  ["/club/a%2Fb/", "/club/a%2Fb", ""],
])("under a pattern with a star, %s has the base %s", (path, base, rest) => {
  expect(matchRoute(partsOf(["/club/:tier/*"]), path)?.params["*"]).toBe(rest);
  expect(baseOf("/club/:tier/*", path)).toBe(base);
});
