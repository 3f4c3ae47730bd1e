import { expect, test } from "vitest";
import { ModuleCode } from "./module-code";
import { usesOfImport } from "./read-imports";

const read = (source: string) =>
  usesOfImport(new ModuleCode(source), "lib")
    .map(
      ({ path, exportedAs }) => (path.join(".") || "?") + (exportedAs ? ` as ${exportedAs}` : ""),
    )
    .join(", ");

test.each([
  ['const { a, b: c } = await import("lib"); c()', "a, b"],
  ["(await import(`lib`)).a()", "a"],
  ['import("lib").then((m) => m["a"]())', "a"],
  ['import("lib").catch(fail).then(function ({ a = 1 }) {})', "a"],
  ['const later = import("lib"); later.then((m) => m?.a())', "a"],
  ['let m; async function f() { m ??= await import("lib"); } m.a()', "a"],
  ['const [x, { b }] = await Promise.all([import("other"), import("lib")]); x.a()', "b"],
  ['import * as m from "lib"; const { a } = m; function f(m) { m.shadowed(); }', "a"],
  ['import m from "lib"; const { a } = m', "default.a"],
  ['import * as m from "lib"; export { m as n }', "? as n"],
  ['export const m = await import("lib")', "? as m"],
  ['export * from "lib"; export { a as b } from "lib"', "? as *, a as b"],
  ['void import("lib"); import("other").then((m) => m.a)', ""],
  ['import("lib").then(use)', "?"],
  ['import * as m from "lib"; m[name]', "?"],
])("%s", (source, expected) => {
  expect(read(source)).toBe(expected);
});

test("a variable that is assigned its own member is followed to an end", () => {
  expect(read('let m = await import("lib"); m = m.a')).toMatch(/^a\b/);
});
