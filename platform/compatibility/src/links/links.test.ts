import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { linksSchema } from "../../../../shared/src/federation/links";
import { LINKED_PAGES } from "../../../api/src/app/linked-pages";
import { covers } from "../../../gateway/src/gate/route-patterns";
import { folderOf, pinnedReleases, readJson } from "../releases";
import { PAGES_FILE, readPages } from "./read-pages";

const ROOT = join(import.meta.dirname, "../../../..");
const pages = readPages(ROOT);
const PARTS = ["shell", ...Object.keys(pages)];

/** A text that is a path, perhaps after an origin or a language, up to its query. */
const WRITTEN_PATH =
  /(?:["`]|\$\{(?:origin|localePrefix\(\w+\))\})(\/[a-z](?:[\w/.-]|\$\{[^}]*\})*)/g;
/** Addresses that come from shared code, or with a product's data. */
const MADE_PATHS: [RegExp, string][] = [
  [/\bproductPath\(|\bto=\{[^}]*\.path\b/, "/:name/:sku"],
  [/\bsectionPath\(/, "/home/:section/:id"],
  [/\b(goodsPath|menusOf)\(/, "/men"],
  [/\bmenusOf\(/, "/women"],
  [/\bpaymentPath\(/, "/payment/:id"],
];

function pathsWrittenIn(folder: string) {
  return readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" })
    .filter((file) => /(?<!\.test|linked-pages)\.tsx?$/.test(file))
    .flatMap((file) => {
      const code = readFileSync(join(ROOT, folder, file), "utf8").replace(
        /^\s*(\/?\*|\/\/).*/gm,
        "",
      );
      const written = [...code.matchAll(WRITTEN_PATH)].map(([, path = ""]) =>
        path.replace(/(?<=\/)\$\{.*?\}/g, ":value").replace(/\$\{.*/, ""),
      );
      const made = MADE_PATHS.flatMap(([call, path]) => (call.test(code) ? path : []));
      return [...written, ...made].map((path) => ({ path, file: `${folder}/${file}` }));
    });
}

const isAmong = (routes: string[], path: string) => routes.some((route) => covers(route, path));
const linksOf = (part: string) => linksSchema.parse(readJson(join(ROOT, part), "src/links.json"));

function undeclared(folder: string, declared: string[], owner?: string) {
  const others = Object.entries(pages).flatMap(([part, paths]) => (part === owner ? [] : paths));
  return pathsWrittenIn(folder).filter(
    ({ path }) => isAmong(others, path) && !isAmong(declared, path),
  );
}

describe.each(PARTS)("%s/src/links.json", (part) => {
  const { required, optional, purchase } = linksOf(part);

  test("lists each page of another part that the code links to", () => {
    expect(undeclared(`${part}/src`, [...required, ...optional, ...purchase], part)).toEqual([]);
  });

  test("requires nothing that the code has stopped linking to", () => {
    const written = pathsWrittenIn(`${part}/src`);
    expect(required.filter((link) => !written.some(({ path }) => covers(link, path)))).toEqual([]);
  });
});

test("the API lists each page that it sends people to in app/linked-pages.ts", () => {
  const declared = LINKED_PAGES.map(({ path }) => path);
  expect(undeclared("platform/api/src", declared)).toEqual([]);
});

test.each(pinnedReleases())(
  "a page that %s lacks, or has elsewhere, is only optional",
  (release) => {
    const released = readJson<typeof pages>(folderOf(release), PAGES_FILE);
    const required = [
      ...PARTS.map(linksOf).flatMap((links) => [...links.required, ...links.purchase]),
      ...LINKED_PAGES.flatMap(({ path, required }) => (required ? path : [])),
    ];
    const isSafe = (path: string) =>
      Object.entries(released).some(
        ([part, routes]) => isAmong(routes, path) && isAmong(pages[part] ?? [], path),
      );
    expect(required.filter((path) => !isSafe(path))).toEqual([]);
  },
);
