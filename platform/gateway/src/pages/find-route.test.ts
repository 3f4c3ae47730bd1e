import { expect, test } from "vitest";
import { planScreen } from "../../../../shell/src/screen/screen";
import { remote, shell } from "../../test/builds";
import { ReleaseSet } from "../release";
import { findRoute } from "./find-route";

const builds = [
  shell({ paths: [] }),
  remote("catalog", { paths: ["/men", "/:name/:sku"] }),
  remote("admin", { paths: ["/admin/*"] }),
  remote("sizes", { paths: ["/:name/size/guide"] }),
];
const set = new ReleaseSet(builds);

test.each([
  ["/men/", "catalog", "/men"],
  ["//men", "catalog", "/men"],
  ["/m%65n", "catalog", "/men"],
  ["/shirt/a%2Fb", "catalog", "/:name/:sku"],
  ["/ADMIN/orders", "catalog", "/:name/:sku"],
  ["/admin", "admin", "/admin/*"],
  ["/admin/size/guide", "admin", "/admin/*"],
  ["/shirt/size/guide", "sizes", "/:name/size/guide"],
  ["/MEN", "shell", undefined],
  ["/", "shell", undefined],
])("%s is counted for %s, whose page the shell draws there", (path, part, route) => {
  const remotes = builds.map(({ manifest }) => manifest);
  expect(planScreen(remotes, path).areas[0]?.part ?? "shell").toBe(part);
  for (const url of [path, `/bn${path}`, `${path}?to=/a/b`, `/x/..${path}`]) {
    expect(findRoute(set, url)).toEqual({ part, route });
  }
});
