import { expect, test } from "vitest";
import { ownAreaOf, ownElementOf } from "./own-elements";
import { finishStyles, scopeSheet, scopeSheets } from "./scope-sheet";

/** What the build makes of these files, with the long selectors named. */
async function built(...sheets: string[]) {
  const css = await finishStyles(sheets.map((one) => scopeSheet(one, "club")).join(""), "club");
  return css
    .replaceAll(ownElementOf("club"), ":OWN")
    .replaceAll(ownElementOf("club", true), ":OWN")
    .replaceAll(ownAreaOf("club"), "AREA");
}

test.each([
  ["p, .a > b:hover", "p:OWN,.a>b:hover:OWN"],
  ["*, ::before, a:after", "*:OWN,:OWN::before,a:OWN:after"],
  ["input::file-selector-button:hover", "input:OWN::file-selector-button:hover"],
  [".md\\:w-1\\/2", ".md\\:w-1\\/2:OWN"],
  ['[title="a, body"]', '[title="a, body"]:OWN'],
  ["html[lang=bn] .body", "html[lang=bn] .body:OWN"],
  [":root, body.dark::before", ":root AREA,body.dark AREA::before"],
  [":where(html)", ":where(html) AREA,:where(html):OWN"],
])("%s becomes %s", async (selector, scoped) => {
  expect(await built(`@media print{${selector}{top:0}}`)).toBe(`@media print{${scoped}{top:0}}`);
});

test("keyframes get the remote's name, in every file and variable that uses them", async () => {
  const css = await built(
    "@keyframes spin{to{top:0}}",
    "a{--go:spin 1s;--mode:spin;animation:var(--go),waiting 1s}b{animation-name:spin}",
  );
  expect(css).toBe(
    "@keyframes spin--club{to{top:0}}" +
      "a:OWN{--go:spin--club 1s;--mode:spin;animation:var(--go),waiting 1s}" +
      "b:OWN{animation-name:spin--club}",
  );
});

test("a keyframes name in quotes stays in quotes", async () => {
  expect(await built('@keyframes "a b"{to{top:0}}a{animation:"a b" 1s}')).toBe(
    '@keyframes "a b--club"{to{top:0}}a:OWN{animation:"a b--club" 1s}',
  );
});

test("layers keep their order across the files of a standard build", async () => {
  const sheets = new Map([
    ["reset.css", "@layer theme,base;@layer base{*{margin:0}@keyframes a{to{top:0}}}"],
    ["theme.css", "@layer theme{p{margin:1px}}"],
    ["card.css", '@import "https://a.example/a.css";@media print{p{margin:2px}}'],
  ]);
  const scoped = [...(await scopeSheets(sheets, "club")).values()];
  expect(scoped.map((css) => css.replaceAll(ownElementOf("club"), ":OWN"))).toEqual([
    "@keyframes a--club{to{top:0}}*:OWN:not(#\\#){margin:0}",
    "p:OWN{margin:1px}",
    '@import "https://a.example/a.css";@media print{p:OWN:not(#\\#):not(#\\#){margin:2px}}',
  ]);
});

test("an import stays ahead of the rules that layers move", async () => {
  const font = '@import "https://a.example/font.css";';
  expect(await built(`${font}@layer a{@keyframes go{to{top:0}}}`)).toBe(
    `${font}@keyframes go--club{to{top:0}}`,
  );
});

test("a later layer wins by specificity, and no layer is left", async () => {
  const css = await built("@layer low,high;@layer high{a{top:1px}}@layer low{a.b{top:0}}");
  expect(css).not.toContain("@layer");
  expect(css).toContain("a:OWN:not(#\\#){top:1px}");
  expect(css).toContain("a.b:OWN{top:0}");
});

test("other teams' fillers get back what the root's rules change", async () => {
  const css = await built("@layer a{html{--gap:1px;color:red;tab-size:4;margin:0}}p{top:0}");
  expect(css).toContain("body{--shop--gap:var(--gap)}");
  expect(css).toContain(
    ':where([data-part="club"] [data-part]:not([data-scope]):not([data-part="club"]))' +
      "{--gap:var(--shop--gap);color:var(--color-ink);tab-size:initial}",
  );
});

test("styles that are all CSS Modules are left as they are", async () => {
  const css = ".a1{animation:b2 1s, c3 2s}@keyframes b2{to{top:0}}";
  expect(await finishStyles(css, "club")).toBe(css);
});
